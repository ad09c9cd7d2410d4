// Prints the results of the trials.
#pragma once

#include "balance/trials.h"

// A table for the expert's fight, one for the other players, and one for the ships.
void report_levels(const TrialPlan *plan, const BotTrials *trials);

// The runs that should have been won and were not, each with the options that repeat it.
void report_failures(const TrialPlan *plan, const BotTrials *trials);
