// A ship gains a combination's stats and effects while it has every upgrade that it needs.
#pragma once

#include "content/defs.h"

bool combination_needs(const CombinationDef *def, int upgrade);

// How many of the upgrades that it needs are not fitted. The ship's own count as fitted.
int combination_missing(const Defs *defs, const Loadout *loadout, int combination);

// Both are false for a combination that is not enabled.
bool loadout_has_combination(const Defs *defs, const Loadout *loadout, int combination);
bool combination_completed_by(const Defs *defs, const Loadout *loadout, int combination,
                              int upgrade);
