#include "modes/descent/summary.h"

RunSummary run_summary(const RunState *state) {
    const DescentState *descent = &state->descent;
    const bool fell =
        state->outcome == OUTCOME_LOST || (state->outcome == OUTCOME_WON && descent->went_on);
    RunSummary summary = {.won = state->outcome == OUTCOME_WON || descent->went_on,
                          .depth = min_int(state->stage + fell, MAX_STAGE)};
    for (int stage = 0; stage < DESCENT_LENGTH; stage++) {
        const Leg *leg = &descent->path[stage];
        if (leg->ticks == 0)
            continue;
        summary.stops[stage] = route_stop(state->seed, stage, leg->lane);
        summary.visits[summary.stops[stage]]++;
    }
    return summary;
}
