// What the bot's results should be.
#pragma once

#include "balance/trials.h"

// Prints each target with its result, and returns false when one is missed. A target whose runs
// were not asked for is left out, and so is one about the whole campaign when levels were named.
bool targets_judge(const TrialPlan *plan, const BotTrials *trials);
