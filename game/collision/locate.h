// Private to collision/: the first stage of a pass, and the only one that touches every bullet.
#pragma once

#include "collision/cells.h"
#include "collision/pass.h"

// For `count` circles from `first` on, the box around each one's path and the one cell that lists
// all it can hit: that under the middle of the path, or MANY_CELLS when the box is beyond the
// grid's reach. Circles without motion arrays stand still.
void locate_circles(const Grid *grid, const Circles *circles, int first, int count, int32_t *cells,
                    ProbeBox *boxes);
