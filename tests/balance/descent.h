// The bot's results in whole Descents, and what they should be.
#pragma once

#include "balance/descent_runs.h"

// Plays and prints the rows that are set. False when a target is missed.
bool descent_report(const TrialPlan *plan, const bool rows[DESCENT_ROW_COUNT]);
