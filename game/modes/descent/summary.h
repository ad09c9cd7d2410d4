// What there is to tell of a run with a route, beyond the totals in its state.
#pragma once

#include "modes/descent/route.h"
#include "modes/run.h"

typedef struct {
    bool won;
    int depth;                  // the last that was flown
    Stop stops[DESCENT_LENGTH]; // of each leg of DescentState.path that was flown
    int visits[STOP_COUNT];     // among those
} RunSummary;

RunSummary run_summary(const RunState *state);
