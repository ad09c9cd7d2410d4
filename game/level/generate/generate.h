// Writes a level from a seed: an ordinary level file, with comments. It uses integers alone, so the
// same seed and depth give the same text on any CPU.
#pragma once

#include <stdint.h>

#include "base/text/text.h"

enum { GENERATE_DEFAULT_DEPTH = 3, GENERATE_MAX_DEPTH = 9999 };

// `depth` counts from 1, and sets the theme, the roster, the size and the difficulty.
void generate_level(uint64_t seed, int depth, Text *out);
