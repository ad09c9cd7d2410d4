#include "bot/combat/slam.h"

#include "base/math/angle.h"
#include "bot/combat/dodge.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define KNOCKBACK_RANGE (3.6f * TILE) // how far a shoved enemy of the ship's mass still hits hard
#define MOST_REACH 1.5f               // times that range, since a shove has a top speed
#define RUN_UP_SHARE (2.6f / 3.5f)    // of the dash's distance
#define DASH_SHARE (10.0f / 12)       // of a dash, within which it must meet its target
#define MIN_IMPACT_COSINE 0.6f        // the least cosine between the flight and the wall's normal
#define MAX_SHOVED_MASS 3.0f

bool slam_can_shove(const World *world, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    return def->mass > 0 && def->mass <= MAX_SHOVED_MASS && !def->boss;
}

static bool can_be_shoved(const BotContext *context, const Enemy *enemy) {
    return slam_can_shove(context->world, enemy) && enemy->body.shoved == 0 &&
           !context_spares_enemy(context, enemy);
}

static bool hits_another_enemy(const BotContext *context, const Enemy *enemy, const Shape *body,
                               Vec2 flight) {
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const Enemy *other = seen_enemy(context, &context->perception->enemies[i]);
        Hit hit;
        if (other && other != enemy && shape_sweep(body, flight, &other->body.shape, &hit) &&
            -vec2_dot(hit.normal, vec2_normalize(flight)) > MIN_IMPACT_COSINE && hit.t < 0.6f)
            return true;
    }
    return false;
}

// True when the enemy, shoved that way from there, would hit something hard or fall.
static bool would_slam(const BotContext *context, const Enemy *enemy, Vec2 from, Vec2 direction) {
    const float mass = max_float(enemy_def(context->world, enemy)->mass, 1);
    // It counts on the ship's own shove, and takes what upgrades add as a margin.
    const float own = ship_def(context->world, context->player)
                          ->stats[STAT_SHOVE][context->world->setup.difficulty];
    const float shove = min_float(own, context->build->stats[STAT_SHOVE]);
    const Vec2 flight =
        vec2_scale(direction, KNOCKBACK_RANGE * min_float(shove, MOST_REACH) / sqrtf(mass));
    const Shape body = shape_at(enemy->body.shape, from);
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *obstacle = context->nearby[i];
        Hit hit;
        if (!fixture_is_solid(context->world, obstacle) ||
            !shape_sweep(&body, flight, &obstacle->body.shape, &hit))
            continue;
        const float blast = fixture_blast_radius(context->world, obstacle);
        return !context_spares_obstacle(context, obstacle) &&
               (blast == 0 || vec2_distance(obstacle->body.shape.center, from) > blast);
    }
    const WallFilter walls = world_walls(context->world, BLOCKS_WALKERS);
    Hit hit;
    if (walls_sweep(&walls, &body, flight, &hit) >= 0)
        return -vec2_dot(hit.normal, direction) > MIN_IMPACT_COSINE;
    return hits_another_enemy(context, enemy, &body, flight);
}

static bool run_is_clear(const BotContext *context, Vec2 from, Vec2 to) {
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
static bool is_safe_after_dash(const BotContext *context, const SeenEnemy *victim, Vec2 spot,
                               float ticks) {
    const float lag = (float)context->traits->lag;
    for (int i = 0; i < context->perception->threat_count; i++) {
        const MovingThreat *threat = &context->perception->threats[i];
        if (threat->type == THREAT_BODY &&
            vec2_distance(threat->position, victim->position) < 1.6f * SHIP_HALF)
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

Vec2 slam_find(const BotContext *context, int task_target, bool dislodge) {
    for (int i = 0; i < context->perception->enemy_count &&
                    context->perception->enemies[i].distance <
                        context->build->stats[STAT_DASH_DISTANCE] + 2.5f * TILE;
         i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        if (!enemy || !can_be_shoved(context, enemy) ||
            (enemy_def(context->world, enemy)->practice && seen->slot != task_target))
            continue;
        const float touching = SHIP_HALF + enemy->body.shape.half.x;
        Vec2 meeting = seen_position(context, seen);
        float ticks = 0;
        for (int refinement = 0; refinement < 2; refinement++) {
            ticks = max_float(vec2_distance(context->position, meeting) - touching, 0) /
                    build_dash_speed(context->build);
            meeting = vec2_add_scaled(seen_position(context, seen), seen->velocity, ticks);
        }
        const Vec2 direction = vec2_direction(context->position, meeting);
        const Vec2 stop =
            vec2_add_scaled(context->position, direction, ticks * build_dash_speed(context->build));
        if (ticks < context->build->stats[STAT_DASH_TIME] * DASH_SHARE &&
            ((dislodge && seen->slot == task_target) ||
             would_slam(context, enemy, meeting, direction)) &&
            run_is_clear(context, context->position, stop) &&
            is_safe_after_dash(context, seen, stop, ticks))
            return direction;
    }
    return vec2(0, 0);
}

bool slam_find_run_up(const BotContext *context, const Enemy *enemy, Vec2 *run_up) {
    static const float TURNS[] = {0, 25, -25, 50, -50, 80, -80, 115, -115};
    if (!can_be_shoved(context, enemy))
        return false;
    const Vec2 center = enemy->body.shape.center;
    const float heading = angle_of(vec2_sub(center, context->position));
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        const Vec2 direction = angle_vector(heading + TURNS[i]);
        *run_up = vec2_add_scaled(center, direction,
                                  -RUN_UP_SHARE * context->build->stats[STAT_DASH_DISTANCE]);
        if (would_slam(context, enemy, center, direction) &&
            run_is_clear(context, context->position, *run_up) &&
            run_is_clear(context, *run_up, vec2_add_scaled(center, direction, -TILE)))
            return true;
    }
    return false;
}
