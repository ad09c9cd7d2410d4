#include "content/ship/stats.h"

#include "base/math/scalar.h"
#include "base/math/units.h"

const char *const STAT_NAMES[STAT_COUNT] = {
#define STAT(UPPER, name, ...) #name,
#include "content/ship/stat_table.h"
#undef STAT
};

const Quantity STAT_QUANTITIES[STAT_COUNT] = {
#define STAT(UPPER, name, ...) {__VA_ARGS__},
#include "content/ship/stat_table.h"
#undef STAT
};

float quantity_in_ticks(const Quantity *quantity, float value) {
    const float bounded = clamp_float(value, quantity->min, quantity->max);
    switch (quantity->unit) {
    case UNIT_WHOLE:
        return (float)round_int(bounded);
    case UNIT_SECONDS:
        return (float)round_int(bounded * TICKS_PER_SECOND);
    case UNIT_PER_SECOND:
    case UNIT_SHARE_PER_SECOND:
        return bounded / TICKS_PER_SECOND;
    case UNIT_PER_SECOND_SQUARED:
        return bounded / (TICKS_PER_SECOND * TICKS_PER_SECOND);
    default:
        return bounded;
    }
}

Trick stat_trick(Stat stat) {
    static const Trick OWNERS[STAT_COUNT] = {
        [STAT_LINE_REACH] = TRICK_HOOK,         [STAT_SWING_RADIUS] = TRICK_HOOK,
        [STAT_SWING_TIME] = TRICK_HOOK,         [STAT_WALLS] = TRICK_WALL,
        [STAT_WALL_LENGTH] = TRICK_WALL,        [STAT_WALL_TIME] = TRICK_WALL,
        [STAT_WALL_REFLECTS] = TRICK_WALL,      [STAT_REBOUNDS] = TRICK_REBOUND,
        [STAT_REBOUND_GAIN] = TRICK_REBOUND,    [STAT_REBOUND_TIME] = TRICK_REBOUND,
        [STAT_REBOUND_STEERING] = TRICK_REBOUND};
    return OWNERS[stat];
}

bool stat_is_better_low(Stat stat) {
    static const bool LOW[STAT_COUNT] = {[STAT_HIT_DAMAGE] = true,
                                         [STAT_DASH_RECHARGE] = true,
                                         [STAT_SPREAD] = true,
                                         [STAT_RECOIL] = true,
                                         [STAT_PRICES] = true,
                                         [STAT_ENEMY_HEALTH] = true,
                                         [STAT_BOSS_HEALTH] = true,
                                         [STAT_ENEMY_SPEED] = true,
                                         [STAT_ENEMY_FIRE_RATE] = true,
                                         [STAT_ENEMY_SHOT_SPEED] = true,
                                         [STAT_ENEMY_MASS] = true,
                                         [STAT_ENEMY_PLATING] = true,
                                         [STAT_ICE] = true};
    return LOW[stat];
}

bool stat_change_is_drawback(Stat stat, StatChange change) {
    const float rise = change.type == CHANGE_MULTIPLY ? change.amount - 1 : change.amount;
    return stat_is_better_low(stat) ? rise > 0 : rise < 0;
}
