#include "bot/combat/slam.h"

#include "base/math/angle.h"
#include "bot/combat/boss.h"
#include "bot/combat/dodge.h"
#include "bot/combat/shove_forecast.h"
#include "bot/enemies.h"
#include "bot/fixtures.h"
#include "bot/ships/pilot.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/ships/dash_aim.h"

#define RUN_UP_SHARE (2.6f / 3.5f) // of the dash's distance
#define DASH_SHARE (10.0f / 12)    // of a dash, within which it must meet its target
#define MISSILE_RANGE (6 * TILE)   // from the enemy that it is meant for

// In points of health.
#define LEAST_WORTH 5.0f
#define WORTH_OF_A_TILE 3.0f // of flying to a run-up

enum { MOST_MISSILES = 6, MOST_RUN_UP_MISSILES = 3, BODIES_FOLLOWED = 8, BODIES_GLANCED_AT = 4 };

// What a dash could send flying.
typedef struct {
    BodyRef body;
    Vec2 seen_at;            // a reaction time ago
    Vec2 position, velocity; // now
    float speed;             // after the shove
} Missile;

typedef struct {
    Missile items[MOST_MISSILES];
    int count;
} Missiles;

static void add_missile(const BotContext *context, Missiles *missiles, Missile missile) {
    missile.speed = slam_shove_speed(context->world, missile.body, 1, context->player);
    if (missiles->count < MOST_MISSILES && missile.speed > 0 &&
        !body_is_in_flight(context->world, missile.body))
        missiles->items[missiles->count++] = missile;
}

static void add_cargo(const BotContext *context, Missiles *missiles, Vec2 center, float range) {
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *cargo = context->nearby[i];
        const Vec2 position = cargo->body.shape.center;
        if (vec2_distance(position, center) < range && fixture_is_cargo(context->world, cargo) &&
            cargo->fuse + cargo->burning == 0 && !context_keeps_obstacle(context, cargo))
            add_missile(
                context, missiles,
                (Missile){obstacle_ref(context->world, cargo), position, position, {0, 0}, 0});
    }
}

// `only` is the slot of the one enemy that is wanted, or -1.
static void add_enemies(const BotContext *context, Missiles *missiles, Vec2 center, float range,
                        int only) {
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        const Vec2 position = seen_position(context, seen);
        if (enemy && (only < 0 || seen->slot == only) &&
            vec2_distance(position, center) < range + enemy->body.shape.half.x &&
            !context_spares_enemy(context, enemy))
            add_missile(context, missiles,
                        (Missile){enemy_ref(context->world, enemy), seen->position, position,
                                  seen->velocity, 0});
    }
}

static bool is_enemy(const Missile *missile, int slot) {
    return missile->body.list == LIST_ENEMIES && missile->body.slot == slot;
}

static bool is_saved(const BotContext *context, BodyRef body) {
    const World *world = context->world;
    return body.list == LIST_OBSTACLES
               ? context_spares_obstacle(context, &world->obstacles.items[body.slot])
               : context_saves_enemy(context, &world->enemies.items[body.slot]) &&
                     enemy_is_required(world, context->stronghold);
}

static float shove_worth(const BotContext *context, const Missile *missile, Vec2 from,
                         Vec2 direction, int task_target, int bodies) {
    const ShoveForecast forecast =
        shove_forecast(context, missile->body, from, vec2_scale(direction, missile->speed), bodies);
    if (forecast.cracks == 0 && is_saved(context, missile->body))
        return 0;
    return forecast.worth + pilot_shove_bonus(context, missile->body, direction) +
           (forecast.slams && is_enemy(missile, task_target) ? LEAST_WORTH : 0);
}

bool slam_run_is_clear(const BotContext *context, Vec2 from, Vec2 to) {
    const Shape ship = ship_at(from);
    const Vec2 motion = vec2_sub(to, from);
    Hit hit;
    for (int i = 0; i < context->nearby_count; i++)
        if (fixture_is_solid(context->world, context->nearby[i]) &&
            shape_sweep(&ship, motion, &context->nearby[i]->body.shape, &hit))
            return false;
    return nav_grid_is_clear(context->grid, SHIP_HALF - 1, from, to) &&
           !context_forbids(context, from, to);
}

// The dash ends where it hits, so this tests whether that spot is safe just afterwards.
static bool is_safe_after_dash(const BotContext *context, const Missile *missile, Vec2 spot,
                               float ticks) {
    const float lag = (float)context->traits->lag;
    for (int i = 0; i < context->perception->threat_count; i++) {
        const MovingThreat *threat = &context->perception->threats[i];
        if ((threat->type == THREAT_BODY &&
             vec2_distance(threat->position, missile->seen_at) < 1.6f * SHIP_HALF) ||
            (threat->fused && is_enemy(missile, enemy_ref(context->world, threat->fused).slot)))
            continue;
        for (int later = 6; later <= 15; later += 3) {
            const float time = ticks + lag + (float)later;
            const Vec2 there =
                vec2_add_scaled(threat->position, threat->velocity, time - threat->from);
            if (time >= threat->from && time <= threat->until &&
                vec2_distance(there, spot) < threat->radius + HURT_RADIUS + 6)
                return false;
        }
    }
    return context->perception->beam_count + context->perception->crusher_count == 0 ||
           dodge_is_safe(
               context, (Manoeuvre){.move = vec2_direction(context->position, spot), .dash = true});
}

// True when the dash would end on another enemy first.
static bool is_screened(const BotContext *context, const Missiles *missiles, const Missile *missile,
                        Vec2 stop) {
    const Shape ship = shape_circle(context->position, SHIP_HALF);
    for (const Missile *other = missiles->items; other < missiles->items + missiles->count;
         other++) {
        const Shape shape =
            shape_at(body_view(context->world, other->body)->shape, other->position);
        const Vec2 motion = vec2_sub(stop, context->position);
        Hit hit;
        if (other != missile && !dash_goes_through(context->world, context->player, other->body) &&
            vec2_dot(vec2_sub(other->position, context->position), motion) > 0 &&
            shape_sweep(&ship, motion, &shape, &hit) && hit.t < 0.8f)
            return true;
    }
    return false;
}

// Where a dash that starts now would find the missile, and after how many ticks.
static Vec2 meet(const BotContext *context, const Missile *missile, float *ticks) {
    const Shape *shape = &body_view(context->world, missile->body)->shape;
    const float touching = (SHIP_HALF + shape->half.x) * (shape->type == SHAPE_RECT ? 1.45f : 1);
    Vec2 meeting = missile->position;
    for (int refinement = 0; refinement < 2; refinement++) {
        *ticks = max_float(vec2_distance(context->position, meeting) - touching, 0) /
                 build_dash_speed(context->build);
        meeting = vec2_add_scaled(missile->position, missile->velocity, *ticks);
    }
    return meeting;
}

Vec2 slam_find(const BotContext *context, int task_target, bool dislodge) {
    const Enemy *boss = boss_to_shove(context);
    if (boss)
        return boss_find_shove(context, boss);
    const float *stats = context->build->stats;
    Missiles missiles = {0};
    add_enemies(context, &missiles, context->position, stats[STAT_DASH_DISTANCE] + 1.5f * TILE, -1);
    if (context->perception->enemy_count > 0)
        add_cargo(context, &missiles, context->position, stats[STAT_DASH_DISTANCE] + TILE / 2);
    Vec2 best = {0, 0};
    float most = 0;
    for (const Missile *missile = missiles.items; missile < missiles.items + missiles.count;
         missile++) {
        float ticks;
        const Vec2 meeting = meet(context, missile, &ticks);
        const Vec2 direction = vec2_direction(context->position, meeting);
        const Vec2 stop =
            vec2_add_scaled(context->position, direction, ticks * build_dash_speed(context->build));
        if (ticks >= stats[STAT_DASH_TIME] * DASH_SHARE ||
            is_screened(context, &missiles, missile, stop))
            continue;
        const float worth =
            shove_worth(context, missile, meeting, direction, task_target, BODIES_FOLLOWED) +
            (dislodge && is_enemy(missile, task_target) ? LEAST_WORTH : 0);
        if (worth >= LEAST_WORTH && worth > most &&
            slam_run_is_clear(context, context->position, stop) &&
            !context_bars_dash(context, context->position, meeting) &&
            is_safe_after_dash(context, missile, stop, ticks)) {
            best = direction;
            most = worth;
        }
    }
    return best;
}

typedef struct {
    const BotContext *context;
    int target; // a slot
    Vec2 run_up;
    float merit; // its worth, less the cost of getting there
} RunUpSearch;

static void try_run_up(RunUpSearch *search, const Missile *missile, Vec2 direction) {
    const BotContext *context = search->context;
    const float touching = SHIP_HALF + body_view(context->world, missile->body)->shape.half.x;
    const float gap = RUN_UP_SHARE * context->build->stats[STAT_DASH_DISTANCE] - 2 * SHIP_HALF;
    const Vec2 spot = vec2_add_scaled(missile->position, direction, -touching - gap);
    if (context_bars_dash(context, spot, missile->position) ||
        !nav_grid_is_clear(context->grid, SHIP_HALF - 1, context->position, spot))
        return;
    const float worth = shove_worth(context, missile, missile->position, direction, search->target,
                                    BODIES_GLANCED_AT);
    const float merit = worth - WORTH_OF_A_TILE * vec2_distance(context->position, spot) / TILE;
    if (worth >= LEAST_WORTH && merit > search->merit &&
        !context_forbids(context, context->position, spot) &&
        slam_run_is_clear(context, spot,
                          vec2_add_scaled(missile->position, direction, -1.5f * touching))) {
        search->run_up = spot;
        search->merit = merit;
    }
}

bool slam_find_run_up(const BotContext *context, const Enemy *enemy, Vec2 *run_up) {
    static const float TURNS[] = {0, 25, -25, 50, -50, 80, -80, 115, -115, 180};
    if (enemy->staggered > 0)
        return boss_find_run_up(context, enemy, run_up);
    const Vec2 center = enemy->body.shape.center;
    RunUpSearch search = {context, enemy_ref(context->world, enemy).slot, .merit = -INFINITY};
    Missiles itself = {0}, others = {0};
    add_enemies(context, &itself, center, VIEW_RANGE, search.target);
    const float heading = angle_of(vec2_sub(center, context->position));
    for (int i = 0; itself.count > 0 && i < COUNT_OF(TURNS); i++)
        try_run_up(&search, &itself.items[0], angle_vector(heading + TURNS[i]));

    add_cargo(context, &others, center, MISSILE_RANGE + enemy->body.shape.half.x);
    if (itself.count == 0)
        add_enemies(context, &others, center, MISSILE_RANGE + enemy->body.shape.half.x, -1);
    for (int i = 0; i < min_int(others.count, MOST_RUN_UP_MISSILES); i++)
        try_run_up(&search, &others.items[i], vec2_direction(others.items[i].position, center));
    *run_up = search.run_up;
    return search.merit > -INFINITY;
}
