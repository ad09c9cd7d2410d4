// Judges an upgrade from its definition, so that a pack's own are offered as sensibly as ours.
#pragma once

#include "content/ship/build.h"
#include "level/level.h"

typedef struct {
    const Defs *defs;
    const Loadout *loadout;
    const ShipBuild *build; // of that loadout
    Difficulty difficulty;
    bool lent_ammunition; // the next level gives it a weapon that can run out
} ShipState;

// Whether one more stack would change anything that this ship can make use of.
bool upgrade_is_of_use(const ShipState *ship, const UpgradeDef *upgrade);

// Whether it strengthens shoves, or adds to what a slam does.
bool upgrade_is_for_slams(const UpgradeDef *upgrade);
