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
    bool shops_ahead, picks_ahead;
} ShipState;

// Whether one more stack would improve anything that this ship can make use of, without a drawback
// that would cripple it. A combination that it completes counts as a part of it. A pack's
// own upgrade was made for that pack's levels, so it only has to change something.
bool upgrade_is_of_use(const ShipState *ship, const UpgradeDef *upgrade, bool packs_own);

// Whether it strengthens shoves, or adds to what a slam does.
bool upgrade_is_for_slams(const UpgradeDef *upgrade);

// False when it is meant for ships with another trick.
bool upgrade_suits_trick(const UpgradeDef *upgrade, Trick trick);
