// The grid and the passes as -DPUSHOUT_NO_SIMD builds them, under other names.
#pragma once

#include "collision/pass.h"

Grid *portable_grid_create(int max_shapes);
void portable_grid_build(Grid *grid, const Shape *shapes, int count, float reach);
Grid *portable_grid_create_fixed(const Shape *shapes, int count, float reach);
void portable_grid_free(Grid *grid);

PassStats portable_circles(const Circles *circles, const Grid *targets, Pairs *pairs);
PassStats portable_swept_circles(const Circles *circles, const Grid *targets, SweptPairs *pairs);
PassStats portable_shapes(const Shape *shapes, int count, const Grid *targets, Pairs *pairs);
PassStats portable_within(const Grid *group, Pairs *pairs);
