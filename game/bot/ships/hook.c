// The hook catches what is nearest, swings it while there is a crowd to mow, and throws it where it
// would do most. A beginner swings for a while and lets go wherever its gun points.
#include "base/math/angle.h"
#include "bot/combat/shove_forecast.h"
#include "bot/ships/tricks.h"
#include "sim/contact/slam.h"
#include "sim/ships/hook_aim.h"

#define THROW_RANGE (10 * TILE)
#define MOWING_MARGIN (1.25f * TILE) // beyond the swing, for those that are about to walk into it
#define ON_AIM 6.0f                  // degrees
#define WORTH_OF_A_SLAM 3.0f         // so that a practice dummy is thrown at a wall too
#define WORTH_OF_A_DEGREE 0.01f

enum {
    DIRECTIONS = 12,
    BODIES_FOLLOWED = 6,
    MOST_CASTS = 3,
    RETHINK_TICKS = 6,
    CROWD = 3,
    SHORTEST_FUMBLE = 8,
    LONGEST_FUMBLE = 70,
};

static bool has_throw_at(const BotContext *context, const Enemy *enemy) {
    const Vec2 center = enemy->body.shape.center;
    return vec2_distance(context->position, center) < THROW_RANGE &&
           world_line_is_clear(context->world, BLOCKS_SHOVED, context->position, center);
}

static bool is_worth_catching(const BotContext *context, const Enemy *enemy, int task_target) {
    if (context_spares_enemy(context, enemy))
        return false;
    const bool is_missile = context->stronghold && has_throw_at(context, context->stronghold);
    if (context_saves_enemy(context, enemy))
        return is_missile;
    return is_missile || !enemy_def(context->world, enemy)->practice ||
           enemy_ref(context->world, enemy).slot == task_target;
}

static Vec2 find_catch(const BotContext *context, int task_target) {
    const World *world = context->world;
    const float reach = hook_reach(world, context->player);
    for (int i = 0, casts = 0; i < context->perception->enemy_count && casts < MOST_CASTS; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        const Vec2 offset = vec2_sub(seen_position(context, seen), context->position);
        if (!enemy || enemy->body.shoved > 0 || vec2_length(offset) > reach ||
            !hook_can_swing(world, context->player, enemy_ref(world, enemy)) ||
            !is_worth_catching(context, enemy, task_target))
            continue;
        casts++;
        // This is what the brackets on the screen show.
        const HookAim aim = hook_aim(world, context->player, angle_of(offset));
        if (aim.bite == BITE_ENEMY &&
            is_worth_catching(context, &world->enemies.items[aim.body.slot], task_target))
            return vec2_normalize(offset);
    }
    return vec2(0, 0);
}

static float throw_merit(const BotContext *context, BodyRef load, float degrees) {
    const float speed = slam_shove_speed(
        context->world, load, hook_throw_strength(&context->ship->line), context->player);
    const ShoveForecast forecast =
        shove_forecast(context, load, context->position, vec2_scale(angle_vector(degrees), speed),
                       BODIES_FOLLOWED);
    return forecast.worth + (forecast.slams ? WORTH_OF_A_SLAM : 0) -
           WORTH_OF_A_DEGREE * fabsf(angle_wrap(degrees - context->ship->aim));
}

static float best_throw(const BotContext *context, BodyRef load) {
    float options[DIRECTIONS + MOST_CASTS + 1];
    int count = 0;
    if (context->stronghold)
        options[count++] =
            angle_of(vec2_sub(context->stronghold->body.shape.center, context->position));
    for (int i = 0; i < min_int(context->perception->enemy_count, MOST_CASTS); i++)
        options[count++] = angle_of(
            vec2_sub(seen_position(context, &context->perception->enemies[i]), context->position));
    for (int i = 0; i < DIRECTIONS; i++)
        options[count++] = 360 * (float)i / DIRECTIONS;
    float best = 0, most = -INFINITY;
    for (int i = 0; i < count; i++) {
        const float merit = throw_merit(context, load, options[i]);
        if (merit > most) {
            most = merit;
            best = options[i];
        }
    }
    return best;
}

// It is surrounded, and not just faced by a pack that a throw would break.
static bool has_crowd_to_mow(const BotContext *context) {
    const float range = context->build->stats[STAT_SWING_RADIUS] + MOWING_MARGIN;
    int near = 0;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        near += enemy && enemy->body.shoved == 0 && enemy_is_light(context->world, enemy) &&
                vec2_distance(seen_position(context, seen), context->position) < range;
    }
    return near >= CROWD;
}

// The gun holds its fire while the aim is wanted for the line.
static Controls aimed_at(Controls controls, float degrees) {
    if (fabsf(angle_wrap(degrees - controls.aim)) > ON_AIM)
        controls.buttons &= ~(unsigned)BUTTON_FIRE;
    controls.aim = degrees;
    return controls;
}

// The line goes where the stick points, as it does on a pad whose other stick is let go.
static Controls throw_line(Pilot *pilot, const BotContext *context, Controls wanted) {
    const float degrees = vec2_is_zero(wanted.move) ? wanted.aim : angle_of(wanted.move);
    const HookAim aim = hook_aim(context->world, context->player, degrees);
    const bool refused =
        aim.bite == BITE_ENEMY
            ? !wanted.aimed_dash &&
                  context_spares_enemy(context, &context->world->enemies.items[aim.body.slot])
            : context_forbids(context, context->position, aim.end);
    if (refused) {
        wanted.buttons &= ~(unsigned)BUTTON_DASH;
        return wanted;
    }
    pilot->throw_aim = degrees;
    pilot->aim_is_set = wanted.aimed_dash || !context->traits->shoves;
    pilot->swing_ticks = context->traits->hesitation > 0 && !context->stronghold
                             ? round_int(rng_float(&pilot->rng, SHORTEST_FUMBLE, LONGEST_FUMBLE))
                             : 0;
    return aimed_at(wanted, degrees);
}

static Controls swing(Pilot *pilot, const BotContext *context, BodyRef load, Controls wanted) {
    const TowLine *line = &context->ship->line;
    if (pilot->aim_is_set)
        return aimed_at(wanted, pilot->throw_aim);
    if (pilot->swing_ticks > 0) {
        wanted.buttons |= line->age < pilot->swing_ticks && line->released == 0 ? BUTTON_DASH : 0;
        return wanted;
    }
    if (line->released == 0 && line->age % RETHINK_TICKS == 0)
        pilot->throw_aim = best_throw(context, load);
    const float aim =
        angle_approach(context->ship->aim, pilot->throw_aim, context->traits->turn_rate);
    const bool ready = fabsf(angle_wrap(aim - pilot->throw_aim)) < ON_AIM;
    if (line->released == 0 && (!ready || (has_crowd_to_mow(context) && !context->stronghold)))
        wanted.buttons |= BUTTON_DASH;
    return aimed_at(wanted, aim);
}

static Controls fly(Pilot *pilot, const BotContext *context, Controls wanted) {
    if (context->ship->line.state == LINE_STOWED)
        return wanted.buttons & BUTTON_DASH ? throw_line(pilot, context, wanted) : wanted;
    wanted.buttons &= ~(unsigned)BUTTON_DASH;
    BodyRef load;
    // Cargo is only tapped, which rams it as a dash does.
    return hook_load(context->world, context->player, &load) && load.list == LIST_ENEMIES
               ? swing(pilot, context, load, wanted)
               : wanted;
}

static float rush_length(const BotContext *context, float width) {
    (void)width;
    return hook_reach(context->world, context->player) - 1.5f * TILE; // less the room to land in
}

const TrickPilot HOOK_PILOT = {.find_shove = find_catch, .rush_length = rush_length, .fly = fly};
