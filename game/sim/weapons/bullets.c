#include "sim/weapons/bullets.h"

Bullets bullets_create(int capacity, bool pierce) {
    return (Bullets){.x = NEW_ARRAY(float, capacity),
                     .y = NEW_ARRAY(float, capacity),
                     .vx = NEW_ARRAY(float, capacity),
                     .vy = NEW_ARRAY(float, capacity),
                     .radius = NEW_ARRAY(float, capacity),
                     .info = NEW_ARRAY(BulletInfo, capacity),
                     .pierced = pierce ? NEW_ARRAY(Pierced, capacity) : NULL,
                     .capacity = capacity};
}

void bullets_free(Bullets *bullets) {
    free(bullets->x);
    free(bullets->y);
    free(bullets->vx);
    free(bullets->vy);
    free(bullets->radius);
    free(bullets->info);
    free(bullets->pierced);
}

static void set_motion(Bullets *bullets, int bullet, Vec2 position, Vec2 velocity) {
    bullets->x[bullet] = position.x;
    bullets->y[bullet] = position.y;
    bullets->vx[bullet] = velocity.x;
    bullets->vy[bullet] = velocity.y;
}

static void forget_hits(Bullets *bullets, int bullet) {
    if (bullets->pierced)
        bullets->pierced[bullet] = (Pierced){0};
}

void bullets_add(Bullets *bullets, Vec2 position, Vec2 velocity, float radius, BulletInfo info) {
    if (bullets->count == bullets->capacity)
        return;
    const int bullet = bullets->count++;
    set_motion(bullets, bullet, position, velocity);
    bullets->radius[bullet] = radius;
    bullets->info[bullet] = info;
    forget_hits(bullets, bullet);
}

// The last bullet takes its place.
static void remove_bullet(Bullets *bullets, int bullet) {
    const int last = --bullets->count;
    set_motion(bullets, bullet, bullet_position(bullets, last), bullet_velocity(bullets, last));
    bullets->radius[bullet] = bullets->radius[last];
    bullets->info[bullet] = bullets->info[last];
    if (bullets->pierced)
        bullets->pierced[bullet] = bullets->pierced[last];
}

// Compilers vectorise the loop of fixed length even at -O2.
static void add_each(float *restrict values, const float *restrict steps, int count) {
    enum { RUN = 8 };
    int i = 0;
    for (; i + RUN <= count; i += RUN)
        for (int j = 0; j < RUN; j++)
            values[i + j] += steps[i + j];
    for (; i < count; i++)
        values[i] += steps[i];
}

void bullets_advance(Bullets *bullets, int swept) {
    add_each(bullets->x, bullets->vx, swept);
    add_each(bullets->y, bullets->vy, swept);
    // Backward, so that the bullet that fills a gap has been dealt with already.
    BulletInfo *info = bullets->info;
    for (int i = swept - 1; i >= 0; i--)
        if (--info[i].life <= 0)
            remove_bullet(bullets, i);
}

void bullet_bounce(Bullets *bullets, int bullet, const Hit *hit) {
    const Vec2 impact = bullet_position_at(bullets, bullet, hit->t);
    const Vec2 velocity = vec2_reflect(bullet_velocity(bullets, bullet), hit->normal);
    // Placed one step back, since bullets_advance has yet to move it.
    set_motion(bullets, bullet, vec2_sub(impact, velocity), velocity);
    forget_hits(bullets, bullet);
}

Circles bullets_circles(const Bullets *bullets, int first, int count) {
    return (Circles){bullets->x + first,  bullets->y + first,  bullets->radius + first,
                     bullets->vx + first, bullets->vy + first, count};
}
