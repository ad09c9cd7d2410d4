// Writes a new order of levels into pack.def, changing only the lines that say something else.
#pragma once

#include "editor/campaign/lineup.h"

// A lineup's levels after a change.
typedef struct {
    int *levels; // indices into its files, group by group
    int *counts; // for each of its groups
    int moved;   // the level that was moved
} LevelOrder;

// `lineup` was read from `before`. A campaign that has no `levels` key gets one only with
// `lists_all`, so the result may not say `order`: read it back to find out.
void manifest_rewrite(const Lineup *lineup, const Text *before, const LevelOrder *order,
                      bool lists_all, Text *after);
