#include "bot/combat/pulse.h"

#include "bot/combat/shove_forecast.h"
#include "sim/contact/slam.h"

#define LEAST_WORTH 70.0f // in points of health: about six kills, or three with plating
#define RIM_STRENGTH 0.6f

enum { DANGEROUS_ENEMIES = 4, DANGEROUS_BULLETS = 30, LOOK_EVERY_TICKS = 6 };
enum { IDLE_TICKS = 3 * TICKS_PER_SECOND }; // a trigger gets its pulse once no fight needs it

static bool pulse_would_scatter_cargo(const BotContext *context) {
    for (int i = 0; i < context->nearby_count; i++)
        if (context_keeps_obstacle(context, context->nearby[i]) &&
            vec2_distance(context->nearby[i]->body.shape.center, context->position) <
                context->build->stats[STAT_PULSE_RADIUS] + TILE)
            return true;
    return false;
}

static bool would_slam_enough(const BotContext *context, int stubborn) {
    const float *stats = context->build->stats;
    float worth = 0;
    for (int i = 0; i < context->perception->enemy_count; i++) {
        const SeenEnemy *seen = &context->perception->enemies[i];
        const Enemy *enemy = seen_enemy(context, seen);
        const Vec2 position = seen_position(context, seen);
        const float far = vec2_distance(position, context->position) / stats[STAT_PULSE_RADIUS];
        if (!enemy || far > 1 || enemy->body.shoved > 0 ||
            !world_line_is_clear(context->world, BLOCKS_SHOTS, context->position, position))
            continue;
        const BodyRef body = enemy_ref(context->world, enemy);
        const float speed = slam_shove_speed(
            context->world, body, stats[STAT_PULSE_SHOVE] * lerp_float(1, RIM_STRENGTH, far),
            context->player);
        if (speed == 0)
            continue;
        const ShoveForecast forecast =
            shove_forecast(context, body, position,
                           vec2_scale(vec2_direction(context->position, position), speed), 1);
        worth += forecast.worth + (seen->slot == stubborn && forecast.cracks > 0 ? LEAST_WORTH : 0);
    }
    return worth >= LEAST_WORTH;
}

bool pulse_is_wanted(const BotContext *context, bool cornered, int stubborn) {
    if (context->ship->pulse < 1 || context->ship->buttons & BUTTON_PULSE)
        return false;
    if (pulse_would_scatter_cargo(context))
        return cornered && context->ship->hp == 1;
    if (context->wishes->pulse && context->world->progress.quiet > IDLE_TICKS)
        return true;
    if (cornered || context->perception->enemies_in_pulse >= DANGEROUS_ENEMIES ||
        context->perception->bullets_in_pulse >= DANGEROUS_BULLETS)
        return true;
    const bool looks = context->traits->seeks_slams
                           ? context->world->progress.tick % LOOK_EVERY_TICKS == 0
                           : context->traits->shoves && stubborn >= 0;
    return looks && would_slam_enough(context, stubborn);
}
