// How fast and how far one press of the dash button can carry a ship, when the walls are just where
// its trick wants them.
#pragma once

#include "content/ship/build.h"

#define REEL_GAIN 1.35f // a hook's line that has bitten pulls this many times as fast as a dash

typedef struct {
    float speed, ticks;
} Rush;

static inline float build_rebound_speed(const ShipBuild *build, int rebounds) {
    const float gain = 1 + build->stats[STAT_REBOUND_GAIN] * (float)rebounds;
    return min_float(build_dash_speed(build) * gain, MAX_DASH_SPEED);
}

static inline Rush build_best_rush(const Defs *defs, const ShipBuild *build) {
    const float *stats = build->stats;
    const float reel = min_float(REEL_GAIN * build_dash_speed(build), MAX_DASH_SPEED);
    switch (defs->ships[build->kind].trick) {
    case TRICK_HOOK:
        return (Rush){reel, stats[STAT_DASH_DISTANCE] * stats[STAT_LINE_REACH] / reel};
    case TRICK_REBOUND:
        return (Rush){build_rebound_speed(build, build_whole(build, STAT_REBOUNDS)),
                      stats[STAT_DASH_TIME] + stats[STAT_REBOUNDS] * stats[STAT_REBOUND_TIME]};
    default:
        return (Rush){build_dash_speed(build), stats[STAT_DASH_TIME]};
    }
}
