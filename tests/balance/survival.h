// How long the expert lasts in Survival.
#pragma once

#include "balance/trials.h"

// Flies each ship on up to three seeds. False when a run ends outside the target.
bool survival_report(const TrialPlan *plan);
