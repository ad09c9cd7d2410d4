// Private to collision/: how a grid is laid out in memory.
//
// Each target is listed in every cell that its bounds touch after growing by `reach`. Whatever is
// no larger than `reach` therefore finds all its candidates in the one cell under its centre. A
// ring of empty cells surrounds the targets, and everything farther out is clamped into it. A
// moving group of very few shapes has a single cell instead, and no ring.
#pragma once

#include "collision/boxes.h"
#include "collision/grid.h"

// Bounds are padded by this, so that rounding never hides a pair that the tables would accept.
#define GRID_SLACK (1.0f / 32)

// A pseudo-cell for a probe that spans several cells. It always counts as occupied.
enum { MANY_CELLS = -1 };

// Entries are copied this many at a time, so the array is readable that far past its end.
enum { ENTRY_RUN = 8 };

// One target in one cell: the target's index, its ShapeType in two bits, and the cell's two flags.
typedef uint32_t Entry;

enum { ENTRY_TYPE_SHIFT = 2, ENTRY_TARGET_SHIFT = 4 };

// Two shapes can share many cells, and their pair counts only in the top left one. That is the cell
// which is in the first column of either shape, and in the first row of either.
enum { FIRST_COLUMN = 1, FIRST_ROW = 2, FIRST_CELL = FIRST_COLUMN | FIRST_ROW };

static inline Entry entry_of(int target, ShapeType type) {
    return (Entry)target << ENTRY_TARGET_SHIFT | (Entry)type << ENTRY_TYPE_SHIFT;
}

static inline int entry_target(Entry entry) {
    return (int)(entry >> ENTRY_TARGET_SHIFT);
}

static inline ShapeType entry_type(Entry entry) {
    return (ShapeType)(entry % (1u << ENTRY_TARGET_SHIFT) >> ENTRY_TYPE_SHIFT);
}

typedef struct {
    int32_t left, top, right, bottom; // all included
} CellRange;

static inline uint32_t cell_flags(CellRange range, int column, int row) {
    return (column == range.left ? FIRST_COLUMN : 0u) | (row == range.top ? FIRST_ROW : 0u);
}

// Most targets fit in a block of this size. Listing one writes all of the block's cells.
enum { BLOCK_COLUMNS = 4, BLOCK_ROWS = 3, BLOCK_CELLS = BLOCK_COLUMNS * BLOCK_ROWS };

// The entries in the order of their targets, before they are sorted by cell.
typedef struct {
    Entry *entries;
    int32_t *cells;
    int32_t *higher; // how many targets follow this one in that cell
    int count, capacity;
} Listings;

struct Grid {
    GridLayout layout;
    float cells_per_unit;
    Vec2 last_cell; // its column and row
    float reach;

    int count, capacity;
    Shape *shapes;
    TargetBox *boxes;
    CellRange *ranges;
    TargetBox bounds; // of them all

    // Cell c lists entries[starts[c]] up to entries[starts[c + 1]], in rising order. Cells follow
    // each other row by row, so neighbours in a row make one unbroken span.
    int32_t *starts;
    Entry *entries;
    bool *occupied; // by cell; small enough to stay in the cache while every bullet reads it

    Listings listings;
};

// Lists the shapes in the cells of the grid's layout. False when that makes too many entries.
bool grid_fill_cells(Grid *grid);

// Positions in `entries`.
typedef struct {
    int32_t begin, end;
} Span;

// The columns or rows of four coordinates, clamped to those that there are. NaN gives 0.
static inline IntLanes grid_lines(const Grid *grid, Lanes at, Lanes origin, Lanes last) {
    const Lanes in_cells = lanes_mul(lanes_sub(at, origin), lanes_all(grid->cells_per_unit));
    return lanes_truncate(lanes_min(lanes_max(in_cells, lanes_all(0)), last));
}

static inline CellRange grid_cells_under(const Grid *grid, Box box) {
    const Lanes origin = lanes_twice(grid->layout.origin), last = lanes_twice(grid->last_cell);
    int32_t lines[LANE_COUNT];
    lanes_store_ints(lines, grid_lines(grid, mirrored(box.sides), origin, last));
    return (CellRange){.right = lines[0], .bottom = lines[1], .left = lines[2], .top = lines[3]};
}

// The cells that list every target touching the box. Targets are grown by the reach, so the box can
// be shrunk by as much.
static inline CellRange grid_cells_for(const Grid *grid, Box box) {
    return grid_cells_under(grid, box_shrunk(box, grid->reach));
}

static inline Span grid_span(const Grid *grid, int row, int left, int right) {
    const int32_t *starts = grid->starts + row * grid->layout.columns;
    return (Span){starts[left], starts[right + 1]};
}

static inline Span grid_cell(const Grid *grid, int cell) {
    return (Span){grid->starts[cell], grid->starts[cell + 1]};
}
