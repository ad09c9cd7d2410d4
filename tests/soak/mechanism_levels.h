// Small random levels in which any mechanism may stand between the start and the goal.
#pragma once

#include "base/math/rng.h"
#include "base/text/text.h"

// Adds the level's text. It always reads, and names only things that are in it.
void mechanism_level_write(Rng *rng, Text *text);
