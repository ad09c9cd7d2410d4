// The comet looks for the course, with its first rebounds, that runs through most enemies. In
// flight the expert steers toward the next of them, and every skill brakes before it comes to harm.
#include "base/math/angle.h"
#include "bot/combat/dodge.h"
#include "bot/combat/slam.h"
#include "bot/fixtures.h"
#include "bot/ships/tricks.h"
#include "sim/contact/slam.h"
#include "sim/ships/rebound.h"

#define LEAST_BODIES 1.5f
#define LATER_LEG_SHARE 0.7f // of the worth of the leg before, since enemies will have moved
#define STEERING_COSINE 0.6f

enum {
    DIRECTIONS = 16,
    LEGS_FORESEEN = 3,
    LEGS_OF_A_TACK = 6,
    RETHINK_TICKS = 4,
    BRAKING_TICKS = 6
};

static bool lies_on(const DashLeg *leg, const Shape *shape) {
    const Shape ship = ship_at(leg->from);
    Hit hit;
    return shape_sweep(&ship, vec2_sub(leg->to, leg->from), shape, &hit);
}

// It would lose the level, or upset cargo, or set off a mine.
static bool is_unwise(const BotContext *context, const DashLeg *leg) {
    const World *world = context->world;
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *obstacle = context->nearby[i];
        if ((context_spares_obstacle(context, obstacle) ||
             fixture_blast_radius(world, obstacle) > 0) &&
            lies_on(leg, &obstacle->body.shape))
            return true;
    }
    return context_forbids(context, leg->from, leg->to);
}

// The bodies that it would bowl over, or -INFINITY when one of them must be left alone.
static float bodies_on(const BotContext *context, const DashLeg *leg) {
    const World *world = context->world;
    float bodies = 0;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        if (!enemy || enemy->body.shoved > 0)
            continue;
        const Shape shape = shape_at(enemy->body.shape, seen_position(context, seen));
        if (!lies_on(leg, &shape))
            continue;
        if (context_spares_enemy(context, enemy) || context_saves_enemy(context, enemy) ||
            enemy_def(world, enemy)->abilities.spikes > 0)
            return -INFINITY;
        if (rebound_bowls(world, context->player, enemy_ref(world, enemy)) &&
            !enemy_def(world, enemy)->practice)
            bodies++;
    }
    return bodies;
}

static float course_worth(const BotContext *context, Vec2 direction) {
    DashLeg legs[LEGS_FORESEEN];
    const int count =
        rebound_course(context->world, context->player, direction, legs, LEGS_FORESEEN);
    float worth = 0, share = 1;
    for (int i = 0; i < count; i++) {
        worth += share * bodies_on(context, &legs[i]);
        share *= LATER_LEG_SHARE;
    }
    for (int i = 0; i < count && worth >= LEAST_BODIES; i++)
        if (is_unwise(context, &legs[i]))
            return 0;
    return worth;
}

static Vec2 find_course(const BotContext *context, int task_target) {
    (void)task_target;
    if (!context->traits->seeks_slams || context->stronghold ||
        context->perception->enemy_count < 2 || context->world->progress.tick % RETHINK_TICKS != 0)
        return vec2(0, 0);
    const float nearest = angle_of(
        vec2_sub(seen_position(context, &context->perception->enemies[0]), context->position));
    Vec2 best = {0, 0};
    float most = LEAST_BODIES;
    for (int i = 0; i < DIRECTIONS; i++) {
        const Vec2 direction = angle_vector(nearest + 360 * (float)i / DIRECTIONS);
        const float worth = course_worth(context, direction);
        if (worth > most &&
            (context->perception->crusher_count == 0 ||
             dodge_is_safe(context, (Manoeuvre){.move = direction, .dash = true}))) {
            most = worth;
            best = direction;
        }
    }
    return best;
}

// Across the course, toward the nearest enemy that is ahead. Zero without one.
static Vec2 steer_at_enemy(const BotContext *context) {
    const Vec2 course = context->ship->dash_direction;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        const Vec2 way = vec2_direction(context->position, seen_position(context, seen));
        if (enemy && enemy->body.shoved == 0 && vec2_dot(way, course) > STEERING_COSINE &&
            enemy_is_light(context->world, enemy) && !context_spares_enemy(context, enemy))
            return vec2_scale(vec2_perp(course), vec2_dot(vec2_perp(course), way) < 0 ? -1 : 1);
    }
    return vec2(0, 0);
}

static bool faces_gale(const BotContext *context, Vec2 way) {
    const Vec2 drift = context_ground_at(context, context->position).drift;
    return -vec2_dot(drift, vec2_normalize(way)) > context->build->stats[STAT_SPEED];
}

// The dash that gets furthest that way, which in a corridor is a zigzag.
static Vec2 best_tack(const BotContext *context, Vec2 way) {
    static const float TURNS[] = {0, 25, -25, 45, -45};
    Vec2 best = way;
    float most = 0;
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        DashLeg legs[LEGS_OF_A_TACK];
        const Vec2 direction = vec2_rotate(way, TURNS[i]);
        const int count =
            rebound_course(context->world, context->player, direction, legs, LEGS_OF_A_TACK);
        for (int leg = 0; leg < count && !is_unwise(context, &legs[leg]); leg++) {
            const float gain = vec2_dot(vec2_sub(legs[leg].to, context->position), way);
            best = gain > most ? direction : best;
            most = max_float(most, gain);
        }
    }
    return best;
}

static float rush_length(const BotContext *context, float width) {
    const float *stats = context->build->stats;
    return width < stats[STAT_DASH_DISTANCE] ? stats[STAT_REBOUNDS] * (width - 2 * SHIP_HALF) : 0;
}

static Controls fly(Pilot *pilot, const BotContext *context, Controls wanted) {
    (void)pilot;
    const Player *ship = context->ship;
    const bool tacks = faces_gale(context, wanted.move);
    if (tacks && wanted.buttons & BUTTON_DASH)
        wanted.move = best_tack(context, vec2_normalize(wanted.move));
    if (ship->dashing == 0 || ship->rebounds == 0)
        return wanted;
    const DashLeg ahead = {.from = context->position,
                           .to = vec2_add_scaled(context->position, ship->dash_direction,
                                                 BRAKING_TICKS * vec2_length(ship->body.velocity))};
    const Vec2 steering = context->traits->seeks_slams ? steer_at_enemy(context) : vec2(0, 0);
    const bool harmful = is_unwise(context, &ahead) || bodies_on(context, &ahead) < 0 ||
                         context->perception->crusher_count > 0;
    // With nothing to bowl it is only being carried away from its business.
    const bool idle = !tacks && vec2_is_zero(steering) && context->traits->hesitation == 0 &&
                      (context->perception->enemies_in_pulse == 0 || context->stronghold ||
                       !context->traits->seeks_slams);
    if ((harmful || idle) && !(ship->buttons & BUTTON_DASH)) {
        wanted.buttons |= BUTTON_DASH;
        wanted.move = vec2(0, 0); // or the press would be another dash
    } else if (!vec2_is_zero(steering)) {
        wanted.move = steering;
    }
    return wanted;
}

const TrickPilot REBOUND_PILOT = {
    .find_shove = find_course, .rush_length = rush_length, .fly = fly};
