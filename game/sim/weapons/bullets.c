#include "sim/weapons/bullets.h"

#include <string.h>

Bullets bullets_create(int capacity) {
    return (Bullets){.x = NEW_ARRAY(float, capacity),
                     .y = NEW_ARRAY(float, capacity),
                     .vx = NEW_ARRAY(float, capacity),
                     .vy = NEW_ARRAY(float, capacity),
                     .radius = NEW_ARRAY(float, capacity),
                     .info = NEW_ARRAY(BulletInfo, capacity),
                     .capacity = capacity};
}

void bullets_free(Bullets *bullets) {
    free(bullets->x);
    free(bullets->y);
    free(bullets->vx);
    free(bullets->vy);
    free(bullets->radius);
    free(bullets->info);
}

static void set_motion(Bullets *bullets, int bullet, Vec2 position, Vec2 velocity) {
    bullets->x[bullet] = position.x;
    bullets->y[bullet] = position.y;
    bullets->vx[bullet] = velocity.x;
    bullets->vy[bullet] = velocity.y;
}

void bullets_add(Bullets *bullets, Vec2 position, Vec2 velocity, float radius, BulletInfo info) {
    if (bullets->count == bullets->capacity)
        return;
    const int bullet = bullets->count++;
    set_motion(bullets, bullet, position, velocity);
    bullets->radius[bullet] = radius;
    bullets->info[bullet] = info;
}

void bullets_advance(Bullets *bullets, int swept) {
    // Backward, so that the bullet that fills a gap has been dealt with already.
    for (int i = swept - 1; i >= 0; i--) {
        bullets->x[i] += bullets->vx[i];
        bullets->y[i] += bullets->vy[i];
        if (--bullets->info[i].life > 0)
            continue;
        const int last = --bullets->count;
        set_motion(bullets, i, bullet_position(bullets, last), bullet_velocity(bullets, last));
        bullets->radius[i] = bullets->radius[last];
        bullets->info[i] = bullets->info[last];
    }
}

void bullet_bounce(Bullets *bullets, int bullet, const Hit *hit) {
    const Vec2 impact = bullet_position_at(bullets, bullet, hit->t);
    const Vec2 velocity = vec2_reflect(bullet_velocity(bullets, bullet), hit->normal);
    // Placed one step back, since bullets_advance has yet to move it.
    set_motion(bullets, bullet, vec2_sub(impact, velocity), velocity);
    bullets->info[bullet].bounced++;
    memset(bullets->info[bullet].pierced, 0, sizeof bullets->info[bullet].pierced);
}

Circles bullets_circles(const Bullets *bullets, int first, int count) {
    return (Circles){bullets->x + first,  bullets->y + first,  bullets->radius + first,
                     bullets->vx + first, bullets->vy + first, count};
}
