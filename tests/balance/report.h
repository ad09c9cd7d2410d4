// Prints the results of the trials.
#pragma once

#include "balance/trials.h"

void report_levels(const TrialPlan *plan, const BotTrials *trials);

// The expert's runs that were not won, each with the options that repeat it.
void report_failures(const TrialPlan *plan, const BotTrials *trials);

// False when one is missed. A target whose runs were not asked for is left out.
bool report_targets(const TrialPlan *plan, const BotTrials *trials);
