#include "bot/ships/pilot.h"

#include "bot/combat/boss.h"
#include "bot/combat/slam.h"
#include "bot/ships/tricks.h"

static const TrickPilot *trick_of(const BotContext *context) {
    static const TrickPilot PLAIN = {0};
    static const TrickPilot *const PILOTS[TRICK_COUNT] = {
        [TRICK_HOOK] = &HOOK_PILOT, [TRICK_WALL] = &WALL_PILOT, [TRICK_REBOUND] = &REBOUND_PILOT};
    const TrickPilot *pilot = PILOTS[ship_def(context->world, context->player)->trick];
    return pilot ? pilot : &PLAIN;
}

Vec2 pilot_find_shove(const BotContext *context, int task_target, bool dislodge) {
    const TrickPilot *trick = trick_of(context);
    const Vec2 own = trick->find_shove && !boss_to_shove(context)
                         ? trick->find_shove(context, task_target)
                         : vec2(0, 0);
    return vec2_is_zero(own) ? slam_find(context, task_target, dislodge) : own;
}

float pilot_shove_bonus(const BotContext *context, BodyRef body, Vec2 direction) {
    const TrickPilot *trick = trick_of(context);
    return trick->shove_bonus ? trick->shove_bonus(context, body, direction) : 0;
}

float pilot_rush_length(const BotContext *context, float width) {
    const TrickPilot *trick = trick_of(context);
    return max_float(trick->rush_length ? trick->rush_length(context, width) : 0,
                     context->build->stats[STAT_DASH_DISTANCE]);
}

Controls pilot_fly(Pilot *pilot, const BotContext *context, Controls wanted) {
    const TrickPilot *trick = trick_of(context);
    return trick->fly ? trick->fly(pilot, context, wanted) : wanted;
}
