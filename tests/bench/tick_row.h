// The row that times a whole world_step, beside what Chipmunk takes for the pairs of `uniform`.
#pragma once

#include <stdbool.h>

// Reads assets/defs. False when that fails, or when a tick allocates.
bool tick_row_run(bool json);
