// What the bot's results should be.
#pragma once

#include "balance/trials.h"

typedef enum { AT_LEAST, AT_MOST, ABOVE } Bound;

// Prints one result beside its target, and returns whether that is met.
bool target_judge(const char *claim, double result, Bound bound, double target);
void target_mention(const char *claim, double result); // which has no target

// Prints each target with its result, and returns false when one is missed. A target whose runs
// were not asked for is left out, and so is one about the whole campaign when levels were named.
bool targets_judge(const TrialPlan *plan, const BotTrials *trials);
