// Turns the words of a past run back into what the screens show. A word that this build does not
// know is shown as it is, or left out.
#pragma once

#include "modes/descent/summary.h"
#include "profile/career/past_runs.h"
#include "profile/language.h"

const ModeDef *past_run_mode(const PastRun *past); // or NULL

Phrase past_run_result(const Language *language, const PastRun *past);  // "Lost at depth 7"
Phrase past_run_setting(const Language *language, const PastRun *past); // "Normal · Terms 2"
Phrase past_run_end(const Language *language, const PastRun *past);     // "Shot by a gunner"

// Fills in as much of a zeroed state as the parts of a summary draw: the ships and the path.
RunSummary past_run_restore(const PastRun *past, RunState *state);
