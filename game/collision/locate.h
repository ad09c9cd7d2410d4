// Private to collision/: the first stage of a pass, and the only one that touches every bullet.
#pragma once

#include "collision/cells.h"
#include "collision/pass.h"

enum { LOCATE_SIZE = 1024 };

typedef struct {
    // The circles that may hit something, in rising order.
    int32_t busy[LOCATE_SIZE + LANE_COUNT];
    int busy_count;

    // For each of those, the one cell that lists all it can hit: that under the middle of its path,
    // or MANY_CELLS when the path is beyond the grid's reach.
    int32_t cells[LOCATE_SIZE];
} Located;

// Takes up to LOCATE_SIZE circles. Those without motion arrays stand still.
void locate_circles(const Grid *grid, const Circles *circles, Located *located);
