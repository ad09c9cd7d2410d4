#include "bot/bullet_forecast.h"

#include "sim/query.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/enemy_bullets.h"

// The room that the bot gives a split, to have time to see where the children go.
#define BURST_RADIUS 26.0f

enum { LEG_TICKS = 11, BURST_TICKS = 10 };

typedef struct {
    const World *world;
    const BulletInfo *info;
    const BulletDef *def;
    Vec2 position, velocity;
    int age;          // on its next step
    bool keeps_speed; // nothing shows yet that its speed will change
} Flight;

bool bullet_needs_forecast(const World *world, int bullet) {
    const BulletInfo *info = &world->enemy_bullets.info[bullet];
    const BulletDef *def = enemy_bullet_def(world, info);
    return def->steered || def->split.at_wall || info->bounces > 0;
}

static void fly(Flight *flight, int ticks) {
    for (int tick = 0; tick < ticks; tick++, flight->age++) {
        if (flight->def->steered && flight->age > 0) {
            const Vec2 next = enemy_bullet_steered(flight->world, flight->info, flight->age,
                                                   flight->position, flight->velocity);
            flight->velocity = flight->keeps_speed
                                   ? vec2_scale(vec2_normalize(next), vec2_length(flight->velocity))
                                   : next;
        }
        flight->position = vec2_add(flight->position, flight->velocity);
    }
}

// The ray runs on by the radius, so a bullet that meets a wall squarely turns where it touches.
static bool meets_wall(const Flight *flight, Vec2 from, float *share, Vec2 *normal) {
    const WallFilter walls = world_walls(flight->world, BLOCKS_SHOTS);
    const float length = vec2_distance(from, flight->position), radius = flight->def->radius;
    const Vec2 end =
        vec2_add_scaled(flight->position, vec2_direction(from, flight->position), radius);
    Hit hit;
    if (length == 0 || walls_raycast(&walls, from, end, &hit) < 0)
        return false;
    *share = clamp_float((hit.t * (length + radius) - radius) / length, 0, 1);
    *normal = hit.normal;
    return true;
}

static void add_burst(BulletForecast *forecast, const Flight *flight, float time) {
    forecast->threats[forecast->count++] = (MovingThreat){.type = THREAT_BLAST,
                                                          .position = flight->position,
                                                          .radius = BURST_RADIUS,
                                                          .clearance = BULLET_CLEARANCE,
                                                          .from = time,
                                                          .until = time + BURST_TICKS};
}

BulletForecast bullet_forecast(const World *world, int bullet, float horizon) {
    const Bullets *bullets = &world->enemy_bullets;
    const BulletInfo *info = &bullets->info[bullet];
    const BulletDef *def = enemy_bullet_def(world, info);
    const int age = world->progress.tick + 1 - info->born, fuse = enemy_bullet_fuse(world, info);
    const bool about_to_split = fuse >= 0 && fuse < SPLIT_WARNING_TICKS;
    const int end = min_int(about_to_split ? fuse : info->life, round_int(horizon));
    Flight flight = {world,
                     info,
                     def,
                     bullet_position(bullets, bullet),
                     bullet_velocity(bullets, bullet),
                     age,
                     age <= def->accel_after};
    BulletForecast forecast = {0};
    int time = 0, bounces = info->bounces;
    while (time < end && forecast.count < FORECAST_LEGS) {
        const Vec2 from = flight.position;
        const int ticks = min_int(LEG_TICKS, end - time);
        fly(&flight, ticks);
        float share = 1;
        Vec2 normal;
        const bool stopped = meets_wall(&flight, from, &share, &normal);
        const int flown = stopped ? max_int(round_int(share * (float)ticks), 1) : ticks;
        forecast.threats[forecast.count++] = (MovingThreat){
            .type = THREAT_BULLET,
            .position = from,
            .velocity = vec2_scale(vec2_sub(flight.position, from), 1 / (float)ticks),
            .radius = def->radius,
            .clearance = BULLET_CLEARANCE,
            .from = (float)time,
            .until = (float)(time + flown)};
        time += flown;
        if (!stopped)
            continue;
        flight.position = vec2_lerp(from, flight.position, share);
        flight.velocity = vec2_reflect(flight.velocity, normal);
        flight.age = age + time;
        if (bounces-- == 0) {
            if (def->split.at_wall)
                add_burst(&forecast, &flight, (float)time);
            return forecast;
        }
    }
    if (about_to_split && time == fuse)
        add_burst(&forecast, &flight, (float)time);
    return forecast;
}
