// What makes one Descent harder than another, or different: its terms, the rule of the day and the
// depth. Each is an upgrade in assets/defs/descent.def, whose text is `upgrade.NAME`.
#pragma once

#include "modes/run.h"

enum { DAILY_RULE_COUNT = 14 };

// Terms of step N include the first N of these.
extern const char *const TERMS[HARDEST_TERMS];
extern const char *const DAILY_RULES[DAILY_RULE_COUNT];

// For a date such as 20310425. Every rule comes once in each round of DAILY_RULE_COUNT days.
const char *daily_rule(int date);

// Adds the rules that hold for the run's next level.
void terms_add_rules(const RunState *state, Loadout *loadout);
