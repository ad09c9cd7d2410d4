// Each weapon's damage a second, measured in the simulation on targets that neither move nor die.
#pragma once

#include "content/defs.h"

// False when the firing range cannot be built from these definitions.
bool weapons_report(const Defs *defs);
