// Prints what the trials came to.
#pragma once

#include "balance/trials.h"

void report_levels(const Programme *programme, const Trials *trials);

// The expert's runs that were not won, each with what it takes to play it again.
void report_failures(const Programme *programme, const Trials *trials);

// False when one is missed. A target whose runs were not asked for is left out.
bool report_targets(const Programme *programme, const Trials *trials);
