// Changes an enemy so that one of its phases makes only one of its attacks.
#pragma once

#include "editor/range/range_world.h"

// Returns the definitions to run. It gives the room its `own_defs`, `phase_count` and `attacks`,
// and corrects `setup`.
const Defs *single_out(RangeWorld *room, const Defs *defs, RangeSetup *setup,
                       Diagnostics *diagnostics);
