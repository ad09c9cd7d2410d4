#include "bench/crowd.h"

#include "base/math/rng.h"
#include "base/memory.h"
#include "collision/lanes.h"

#define SIDE_AT_10000 4096.0f
#define CLUSTER_AREA 0.05f
#define CLUSTER_SHARE 0.8f

const char *const LAYOUT_NAMES[LAYOUT_COUNT] = {"uniform", "clustered", "mixed"};

static Vec2 random_point(Rng *rng, Aabb area) {
    const float x = rng_float(rng, area.min.x, area.max.x);
    return vec2(x, rng_float(rng, area.min.y, area.max.y));
}

static Vec2 random_half(Rng *rng, float low, float high) {
    return random_point(rng, (Aabb){{low, low}, {high, high}});
}

static int clustered_count(CrowdLayout layout, int count) {
    return layout == LAYOUT_CLUSTERED ? round_int(CLUSTER_SHARE * (float)count) : 0;
}

static Movers movers_create(Rng *rng, const Crowd *crowd, CrowdLayout layout, int count,
                            float slowest, float fastest) {
    const Movers movers = {NEW_ARRAY(float, count),
                           NEW_ARRAY(float, count),
                           NEW_ARRAY(float, count),
                           NEW_ARRAY(float, count),
                           count,
                           clustered_count(layout, count)};
    for (int i = 0; i < count; i++) {
        const Vec2 at = random_point(rng, i < movers.clustered ? crowd->cluster : crowd->world);
        const float speed = rng_float(rng, slowest, fastest), heading = rng_float(rng, 0, 6.2832f);
        movers.x[i] = at.x;
        movers.y[i] = at.y;
        movers.vx[i] = speed * cosf(heading);
        movers.vy[i] = speed * sinf(heading);
    }
    return movers;
}

static Shape random_enemy(Rng *rng, bool giant) {
    const Vec2 half = giant ? vec2(200, 200) : random_half(rng, 10, 28);
    return rng_chance(rng, 0.7f) ? shape_circle(vec2(0, 0), half.x) : shape_rect(vec2(0, 0), half);
}

static Shape random_obstacle(Rng *rng, Aabb area, bool long_wall) {
    const Vec2 center = random_point(rng, area);
    if (!long_wall)
        return shape_rect(center, random_half(rng, 16, 64));
    const float half_length = rng_float(rng, 256, 1024);
    return shape_rect(center, rng_chance(rng, 0.5f) ? vec2(4, half_length) : vec2(half_length, 4));
}

Crowd *crowd_create(CrowdLayout layout, int bullets) {
    Rng rng = rng_seeded(1);
    Crowd *crowd = NEW(Crowd);
    const float side = SIDE_AT_10000 * sqrtf((float)bullets / 10000);
    crowd->world = (Aabb){{0, 0}, {side, side}};
    crowd->cluster = aabb_grown(crowd->world, -side * (1 - sqrtf(CLUSTER_AREA)) / 2);
    crowd->enemy_count = bullets / 20;
    crowd->obstacle_count = bullets / 50;
    crowd->bullets = movers_create(&rng, crowd, layout, bullets, 3, 15);
    crowd->enemy_movers = movers_create(&rng, crowd, layout, crowd->enemy_count, 0.5f, 3);
    crowd->player_movers = movers_create(&rng, crowd, layout, CROWD_PLAYERS, 3, 4);

    crowd->bullet_radii = NEW_ARRAY(float, bullets);
    for (int i = 0; i < bullets; i++)
        crowd->bullet_radii[i] = rng_float(&rng, 2, MAX_BULLET_RADIUS);
    crowd->enemies = NEW_ARRAY(Shape, crowd->enemy_count);
    for (int i = 0; i < crowd->enemy_count; i++)
        crowd->enemies[i] = random_enemy(&rng, layout == LAYOUT_MIXED && i % 100 == 0);
    crowd->obstacles = NEW_ARRAY(Shape, crowd->obstacle_count);
    for (int i = 0; i < crowd->obstacle_count; i++) {
        const bool clustered = i < clustered_count(layout, crowd->obstacle_count);
        crowd->obstacles[i] = random_obstacle(&rng, clustered ? crowd->cluster : crowd->world,
                                              layout == LAYOUT_MIXED && i % 4 == 0);
    }
    for (int i = 0; i < CROWD_PLAYERS; i++)
        crowd->players[i] = shape_circle(vec2(0, 0), 14);
    crowd_move(crowd);
    return crowd;
}

static void movers_free(Movers *movers) {
    free(movers->x);
    free(movers->y);
    free(movers->vx);
    free(movers->vy);
}

void crowd_free(Crowd *crowd) {
    movers_free(&crowd->bullets);
    movers_free(&crowd->enemy_movers);
    movers_free(&crowd->player_movers);
    free(crowd->bullet_radii);
    free(crowd->enemies);
    free(crowd->obstacles);
    free(crowd);
}

static inline void bounce_one(float *restrict at, float *restrict speed, float low, float high) {
    *at += *speed;
    *speed *= ((*at < low) | (*at > high)) ? -1.0f : 1.0f;
}

// In fours, which compilers turn into vector code at -O2.
static void bounce(float *restrict at, float *restrict speed, int count, float low, float high) {
    int i = 0;
    for (; i + LANE_COUNT <= count; i += LANE_COUNT)
        for (int lane = 0; lane < LANE_COUNT; lane++)
            bounce_one(at + i + lane, speed + i + lane, low, high);
    for (; i < count; i++)
        bounce_one(at + i, speed + i, low, high);
}

static void move_range(const Movers *movers, int first, int end, Aabb area) {
    bounce(movers->x + first, movers->vx + first, end - first, area.min.x, area.max.x);
    bounce(movers->y + first, movers->vy + first, end - first, area.min.y, area.max.y);
}

static void move_all(const Crowd *crowd, const Movers *movers, Shape *shapes) {
    move_range(movers, 0, movers->clustered, crowd->cluster);
    move_range(movers, movers->clustered, movers->count, crowd->world);
    for (int i = 0; shapes && i < movers->count; i++)
        shapes[i].center = vec2(movers->x[i], movers->y[i]);
}

void crowd_move(Crowd *crowd) {
    move_all(crowd, &crowd->bullets, NULL);
    move_all(crowd, &crowd->enemy_movers, crowd->enemies);
    move_all(crowd, &crowd->player_movers, crowd->players);
}
