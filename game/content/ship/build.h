// A build is a kind of ship with its upgrades, worked out once into the numbers that the simulation
// reads. Lengths are world units, speeds are units a tick, and times are ticks.
#pragma once

#include "content/defs.h"

// A ship at this speed still cannot pass over a body between two ticks.
#define MAX_DASH_SPEED 22.0f

typedef struct {
    int kind;
    float stats[STAT_COUNT];
    WeaponDef weapons[MAX_KINDS]; // each kind as this ship fires it

    // Ordered by cue: those of a cue are from its `first_effect` up to that of the next.
    LIST(ShipEffect) effects;
    int first_effect[CUE_COUNT + 1];
} ShipBuild;

// `difficulty` is below SHIP_DIFFICULTIES.
ShipBuild *build_create(const Defs *defs, const Loadout *loadout, int difficulty);
void build_free(ShipBuild *build);

// The stacks of that kind of upgrade, with those that its ship starts with.
int loadout_fitted(const Loadout *loadout, const Defs *defs, int upgrade);

Loadout loadout_without_rules(const Loadout *loadout, const Defs *defs);

// A copy for showing. It also lists the upgrades that its ship starts with, and lacks the rules.
Loadout loadout_as_fitted(const Loadout *loadout, const Defs *defs);

// For a stat that is a whole number or a time.
static inline int build_whole(const ShipBuild *build, Stat stat) {
    return (int)build->stats[stat];
}

static inline float build_dash_speed(const ShipBuild *build) {
    return build->stats[STAT_DASH_DISTANCE] / build->stats[STAT_DASH_TIME];
}
