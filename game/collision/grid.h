// A uniform grid over one group of shapes, the targets. It finds candidates; the tables decide.
// Only creating one allocates.
#pragma once

#include <stdint.h>

#include "collision/shape.h"

typedef struct Grid Grid;

// A grid leaves out any shapes beyond this many.
enum { GRID_MAX_SHAPES = 1 << 20 };

Grid *grid_create(int max_shapes);
void grid_free(Grid *grid);

// Copies and indexes the shapes, and picks bounds and a cell size that suit them. `reach` is the
// largest radius (plus half the motion, for sweeps) of the circles that will be tested in batches.
// A larger circle is still answered rightly, only slower.
void grid_build(Grid *grid, const Shape *shapes, int count, float reach);

// Writes, once each and in rising order, the shapes whose bounds touch `area`. Returns how many,
// at most `capacity`.
int grid_query(const Grid *grid, Aabb area, int32_t *indices, int capacity);

// A grid that is built once, and so can afford finer cells.
Grid *grid_create_fixed(const Shape *shapes, int count, float reach);

// The cells of the last build, for drawing them.
typedef struct {
    Vec2 origin;
    float cell_size;
    int columns, rows;
} GridLayout;

GridLayout grid_layout(const Grid *grid);
int grid_occupancy(const Grid *grid, int column, int row);
