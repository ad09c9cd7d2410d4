// A career that has met every kind, and has as many past runs as are kept.
#pragma once

#include "profile/career/career.h"

void full_career_fill(Career *career, const Defs *defs);
