#include "bot/combat/beginner.h"

#include "base/math/angle.h"
#include "bot/combat/slam.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"

#define KEY_DEGREES 45.0f
#define PANIC_RANGE (2 * TILE)
#define NOTICE_RANGE (6 * TILE)

enum {
    URGENCY = 3, // its nerve grows this much faster when shots will not do
    PANIC = 8,   // and this much faster when an enemy is almost upon it
    WARY_TICKS = 120 * TICKS_PER_SECOND,
    LEAST_SLOWNESS = 12, // ticks
    MOST_SLOWNESS = 60,
    ALARM_OF_A_HIT = 30,
    ALARM_FADES_EVERY = 4,
};

Vec2 beginner_keys(Vec2 direction) {
    return angle_vector(KEY_DEGREES * (float)round_int(angle_of(direction) / KEY_DEGREES));
}

static const SeenEnemy *nearest_to_shove(const BotContext *context, int shielded) {
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        if (enemy && seen->distance < NOTICE_RANGE &&
            !body_is_in_flight(context->world, enemy_ref(context->world, enemy)) &&
            (!enemy_def(context->world, enemy)->practice || seen->slot == shielded) &&
            !context_spares_enemy(context, enemy) &&
            slam_shove_speed(context->world, enemy_ref(context->world, enemy), 1, context->player) >
                0)
            return seen;
    }
    return NULL;
}

Vec2 beginner_shove(Beginner *beginner, const BotContext *context, int shielded) {
    const SeenEnemy *seen = nearest_to_shove(context, shielded);
    if (!seen)
        return vec2(0, 0);
    const Enemy *enemy = seen_enemy(context, seen);
    const float hesitation = (float)context->traits->hesitation;
    if (beginner->needed == 0)
        beginner->needed = round_int(rng_float(&beginner->rng, hesitation / 2, 1.5f * hesitation));
    const bool panics =
        vec2_distance(seen_position(context, seen), context->position) < PANIC_RANGE;
    beginner->nerve += panics ? PANIC : shielded >= 0 || enemy->plating > 0 ? URGENCY : 1;

    // It aims at where the enemy was, halfway through its reaction time.
    const Vec2 point = vec2_lerp(seen->position, seen_position(context, seen), 0.5f);
    const float gap = vec2_distance(context->position, point) - enemy->body.shape.half.x;
    const Vec2 direction = beginner_keys(vec2_sub(point, context->position));
    if (beginner->nerve < beginner->needed || !context->dash_is_ready ||
        gap > context->build->stats[STAT_DASH_DISTANCE] ||
        !slam_run_is_clear(
            context, context->position,
            vec2_add_scaled(context->position, direction, max_float(gap - 2 * SHIP_HALF, 0))))
        return vec2(0, 0);
    if (context_bars_dash(context, context->position,
                          vec2_add_scaled(context->position, direction, gap))) {
        const int tick = context->world->progress.tick;
        if (tick < beginner->wary_until)
            return vec2(0, 0);
        beginner->wary_until = tick + WARY_TICKS;
    }
    beginner->nerve = beginner->needed = 0;
    return direction;
}

bool beginner_pulses(Beginner *beginner, const BotContext *context, bool wanted) {
    const Blow *blow = &context->ship->blow;
    if (blow->harm != HARM_NONE &&
        context->world->progress.tick - blow->tick == context->traits->lag)
        beginner->alarm += ALARM_OF_A_HIT;
    if (!wanted) {
        beginner->alarm -=
            beginner->alarm > 0 && context->world->progress.tick % ALARM_FADES_EVERY == 0;
        return false;
    }
    if (beginner->slowness == 0)
        beginner->slowness = round_int(rng_float(&beginner->rng, LEAST_SLOWNESS, MOST_SLOWNESS));
    if (++beginner->alarm < beginner->slowness)
        return false;
    beginner->alarm = beginner->slowness = 0;
    return true;
}
