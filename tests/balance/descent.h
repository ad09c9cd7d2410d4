// The bot's results in whole Descents, and what they should be.
#pragma once

#include "balance/descent_runs.h"

// Plays and prints the plan's Descent rows. False when a target is missed.
bool descent_report(const TrialPlan *plan);
