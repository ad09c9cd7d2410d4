// Private to collision/: how a grid is laid out in memory.
//
// Each target is listed in every cell that its bounds touch after growing by `reach`. Whatever is
// no larger than `reach` therefore finds all its candidates in the one cell under its centre. A
// ring of empty cells surrounds the targets, and everything farther out is clamped into it.
#pragma once

#include "collision/grid.h"
#include "collision/lanes.h"

// Bounds are padded by this, so that rounding never hides a pair that the tables would accept.
#define GRID_SLACK (1.0f / 32)

// Entries are copied this many at a time, so the array is readable that far past its end.
enum { ENTRY_RUN = 8 };

// A pseudo-cell for a probe that spans several cells. It has its own element of `starts` and owns
// the first entry, so that it never looks empty.
enum { MANY_CELLS = -1 };

typedef struct {
    int32_t left, top, right, bottom; // all included
} CellRange;

struct Grid {
    GridLayout layout;
    float cells_per_unit;
    float reach;

    int count;
    Shape *shapes;
    TargetBox *boxes;
    CellRange *ranges;

    // Cell c lists entries[starts[c]] up to entries[starts[c + 1]], in rising order. Cells follow
    // each other row by row, so neighbours in a row make one unbroken span.
    uint32_t *starts;
    int32_t *entries;
    int max_shapes, max_entries;
};

typedef struct {
    const int32_t *begin, *end;
} Span;

static inline int grid_column(const Grid *grid, float x) {
    return lane_of(x, grid->layout.origin.x, grid->cells_per_unit, grid->layout.columns);
}

static inline int grid_row(const Grid *grid, float y) {
    return lane_of(y, grid->layout.origin.y, grid->cells_per_unit, grid->layout.rows);
}

static inline CellRange grid_cells_under(const Grid *grid, Aabb area) {
    return (CellRange){grid_column(grid, area.min.x), grid_row(grid, area.min.y),
                       grid_column(grid, area.max.x), grid_row(grid, area.max.y)};
}

// The cells that list every target touching `area`. Targets are grown by the reach, so the area can
// be shrunk by as much.
static inline CellRange grid_cells_for(const Grid *grid, Aabb area) {
    const Vec2 middle = vec2_scale(vec2_add(area.min, area.max), 0.5f);
    return grid_cells_under(grid,
                            aabb_union(aabb_grown(area, -grid->reach), aabb_of_point(middle)));
}

static inline Span grid_span(const Grid *grid, int row, int left, int right) {
    const uint32_t *starts = grid->starts + row * grid->layout.columns;
    return (Span){grid->entries + starts[left], grid->entries + starts[right + 1]};
}

static inline Span grid_cell(const Grid *grid, int cell) {
    return (Span){grid->entries + grid->starts[cell], grid->entries + grid->starts[cell + 1]};
}

// Two ranges can share many cells. Their pair counts only in the top left one.
static inline bool is_first_shared_cell(CellRange a, CellRange b, int column, int row) {
    const int left = max_int(a.left, b.left), top = max_int(a.top, b.top);
    return (column == left) & (row == top);
}
