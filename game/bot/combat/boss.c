#include "bot/combat/boss.h"

#include "base/math/angle.h"
#include "bot/combat/beginner.h"
#include "bot/combat/slam.h"
#include "bot/ships/pilot.h"
#include "sim/contact/flight.h"
#include "sim/contact/slam.h"
#include "sim/enemies/boss_pushout.h"

#define RUN_UP (1.6f * TILE) // between the ship and the boss's body
#define DASH_SHARE 0.8f      // of a dash, within which it must meet the boss
#define ROUND_STEP 40.0f     // degrees round the boss, so that the way there does not cross it
#define EASING_RANGE (TILE / 2)
#define WORTH_OF_A_DEGREE 0.002f

// Worths are shares of the best that a plain shove can do.
#define GOOD_WORTH 0.72f
#define LEAST_WORTH 0.3f

enum { DIRECTIONS = 16, HURRY_TICKS = 100 };

const Enemy *boss_to_shove(const BotContext *context) {
    const Enemy *boss = NULL;
    for (int i = 0; i < context->perception->enemy_count && !boss; i++) {
        const Enemy *enemy = seen_enemy(context, &context->perception->enemies[i]);
        boss = enemy && enemy->staggered > 0 && enemy->body.shoved == 0 ? enemy : NULL;
    }
    return boss;
}

static float shove_worth(const BotContext *context, const Enemy *boss, Vec2 direction) {
    const World *world = context->world;
    const BodyRef body = enemy_ref(world, boss);
    const float speed = slam_shove_speed(world, body, 1, context->player);
    if (speed == 0)
        return 0;
    if (pilot_shove_bonus(context, body, direction) > 0) // the ship brings its own wall
        return GOOD_WORTH;
    const Flight flight = flight_forecast(world, body, vec2_scale(direction, speed), SHOVE_DRAG);
    const Obstacle *pit = pushout_pit(world, boss);
    if (!pit)
        return flight.met.sort == MEETS_NOTHING ? 0 : flight.speed / speed;
    if (flight.met.sort == MEETS_PIT)
        return 1;
    const Vec2 from = boss->body.shape.center;
    const float ahead = vec2_dot(direction, vec2_direction(from, pushout_goal(boss, pit)));
    return ahead * fabsf(ahead) * flight.met.hit.t;
}

// The best of some directions, allowing for the way round to each. Returns its worth.
static float best_direction(const BotContext *context, const Enemy *boss, float *best_turn) {
    const Shape *body = &boss->body.shape;
    const float heading = angle_of(vec2_sub(body->center, context->position));
    float most = 0, worth = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        const float turn = angle_wrap(360 * (float)i / DIRECTIONS - heading);
        const Vec2 direction = angle_vector(heading + turn);
        const Vec2 near = vec2_add_scaled(body->center, direction, -body->half.x);
        const float its_worth = shove_worth(context, boss, direction);
        const float merit = its_worth - WORTH_OF_A_DEGREE * fabsf(turn);
        if (merit > most && nav_grid_is_clear(context->grid, SHIP_HALF - 1,
                                              vec2_add_scaled(near, direction, -RUN_UP),
                                              vec2_add_scaled(near, direction, -SHIP_HALF))) {
            most = merit;
            worth = its_worth;
            *best_turn = turn;
        }
    }
    return worth;
}

Vec2 boss_find_shove(const BotContext *context, const Enemy *boss) {
    const Shape *body = &boss->body.shape;
    const Vec2 direction = vec2_direction(context->position, body->center);
    const float gap = vec2_distance(context->position, body->center) - body->half.x - SHIP_HALF;
    if (gap > DASH_SHARE * context->build->stats[STAT_DASH_DISTANCE] ||
        !slam_run_is_clear(context, context->position,
                           vec2_add_scaled(context->position, direction, max_float(gap, 0))))
        return vec2(0, 0);
    float turn = 0;
    const float wanted =
        boss->staggered < HURRY_TICKS
            ? LEAST_WORTH
            : clamp_float(0.9f * best_direction(context, boss, &turn), LEAST_WORTH, GOOD_WORTH);
    const Vec2 pressed = context->traits->hesitation > 0 ? beginner_keys(direction) : direction;
    return shove_worth(context, boss, pressed) >= wanted ? direction : vec2(0, 0);
}

bool boss_find_run_up(const BotContext *context, const Enemy *boss, Vec2 *run_up) {
    float turn = 0;
    if (best_direction(context, boss, &turn) == 0)
        return false;
    const Shape *body = &boss->body.shape;
    const Vec2 outward = vec2_rotate(vec2_direction(body->center, context->position),
                                     clamp_float(turn, -ROUND_STEP, ROUND_STEP));
    const float room = fabsf(turn) > ROUND_STEP / 2 ? TILE : 0; // for the parts that stick out
    *run_up = vec2_add_scaled(body->center, outward, body->half.x + RUN_UP + room);
    return true;
}

bool boss_steer(const BotContext *context, Vec2 *move) {
    const Enemy *boss = boss_to_shove(context);
    Vec2 run_up;
    if (!boss || !context->traits->shoves || context->on_itinerary ||
        !boss_find_run_up(context, boss, &run_up) ||
        !slam_run_is_clear(context, context->position, run_up))
        return false;
    *move = vec2_limit(vec2_scale(vec2_sub(run_up, context->position), 1 / EASING_RANGE), 1);
    return true;
}
