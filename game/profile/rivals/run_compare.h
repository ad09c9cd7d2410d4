// Compares what a run's replay says with what follows from its seed and choices. Each function
// returns true when they agree. Otherwise it adds the first difference to `fault`.
#pragma once

#include "profile/rivals/run_replay.h"

// Whether a state that calls itself new is what every new run starts with.
bool first_state_is_plain(const RunState *first, Text *fault);

bool level_texts_agree(const Text *recorded, const Text *derived, Text *fault);
bool setups_agree(const Setup *recorded, const Setup *derived, Text *fault);

// Whether each shipped section of `own` is in `recorded`, as it is or openly changed.
bool defs_keep_stock(const Defs *recorded, const Defs *own, Text *fault);

// `what` names the figure, as in "the score".
bool figures_agree(const char *what, int64_t recorded, int64_t derived, Text *fault);

// A mark such as `assisted` may be recorded without proof, but may not be left out.
bool totals_agree(const RunTotals *recorded, const RunTotals *derived, Text *fault);
