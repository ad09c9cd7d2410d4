#include "collision/grid.h"

#include <string.h>

#include "base/memory.h"
#include "collision/cells.h"

#define MIN_CELL_SIZE 32.0f

// Cells go no farther each way, so that 16 bits can count them. Outliers share the edge cells.
#define WORLD_LIMIT 5e5f

// A build takes time in proportion to its cells, so a small group gets few of them.
enum { CELLS_PER_SHAPE = 12, ENTRIES_PER_SHAPE = 32, FIXED_GRID_MIN_CELLS = 1 << 15 };

// At worst the cells make a single row, and the empty ring adds three times as many.
static int cells_with_ring(int budget) {
    return 4 * budget + 16;
}

static Grid *grid_allocate(int max_shapes, int cell_budget, int max_entries) {
    Grid *grid = NEW(Grid);
    grid->max_shapes = max_shapes;
    grid->max_entries = max_entries;
    grid->shapes = NEW_ARRAY(Shape, max_shapes + 1);
    grid->boxes = NEW_ARRAY(TargetBox, max_shapes + 1);
    grid->ranges = NEW_ARRAY(CellRange, max_shapes + 1);
    grid->starts = NEW_ARRAY(uint32_t, cells_with_ring(cell_budget)) - MANY_CELLS;
    grid->entries = NEW_ARRAY(int32_t, 1 + max_entries + ENTRY_RUN);
    grid->layout = (GridLayout){.cell_size = MIN_CELL_SIZE, .columns = 1, .rows = 1};
    return grid;
}

Grid *grid_create(int max_shapes) {
    return grid_allocate(max_shapes, CELLS_PER_SHAPE * max_shapes, ENTRIES_PER_SHAPE * max_shapes);
}

void grid_free(Grid *grid) {
    if (!grid)
        return;
    free(grid->shapes);
    free(grid->boxes);
    free(grid->ranges);
    free(grid->starts + MANY_CELLS);
    free(grid->entries);
    free(grid);
}

static Aabb grown_bounds(const Grid *grid, int index) {
    return aabb_grown(shape_bounds(&grid->shapes[index]), grid->reach + GRID_SLACK);
}

static Vec2 clamp_to_world(Vec2 point) {
    return vec2(clamp_float(point.x, -WORLD_LIMIT, WORLD_LIMIT),
                clamp_float(point.y, -WORLD_LIMIT, WORLD_LIMIT));
}

// Returns the area that the grown shapes cover.
static Aabb copy_shapes(Grid *grid, const Shape *shapes) {
    Aabb covered = shape_bounds(&shapes[0]);
    memcpy(grid->shapes, shapes, (size_t)grid->count * sizeof *shapes);
    for (int i = 0; i < grid->count; i++) {
        const Aabb bounds = shape_bounds(&shapes[i]);
        grid->boxes[i] = target_box(aabb_grown(bounds, GRID_SLACK));
        covered = aabb_union(bounds, covered);
    }
    covered = aabb_grown(covered, grid->reach + 2 * GRID_SLACK);
    const Vec2 corner = clamp_to_world(covered.min), opposite = clamp_to_world(covered.max);
    return aabb_union(aabb_of_point(corner), aabb_of_point(opposite));
}

// Lays cells of this size over the area. False when that makes more entries than there is room for.
static bool try_cell_size(Grid *grid, Aabb area, float cell_size) {
    grid->cells_per_unit = 1 / cell_size;
    grid->layout = (GridLayout){
        .origin = aabb_grown(area, cell_size).min,
        .cell_size = cell_size,
        .columns = (int)((area.max.x - area.min.x) / cell_size) + 3,
        .rows = (int)((area.max.y - area.min.y) / cell_size) + 3,
    };
    int64_t entries = 0;
    for (int i = 0; i < grid->count; i++) {
        const CellRange range = grid->ranges[i] = grid_cells_under(grid, grown_bounds(grid, i));
        entries += (int64_t)max_int(range.right - range.left + 1, 0) *
                   max_int(range.bottom - range.top + 1, 0);
    }
    return entries <= grid->max_entries;
}

static void choose_cells(Grid *grid, Aabb area, int budget) {
    const Vec2 size = vec2_sub(area.max, area.min);
    const float by_area = sqrtf(size.x * size.y / (float)budget);
    const float by_length = (size.x + size.y) / (float)budget;
    float cell_size = max_float(MIN_CELL_SIZE, max_float(by_area, by_length));
    while (!try_cell_size(grid, area, cell_size))
        cell_size *= 1.5f;
}

// A counting sort: count each cell, sum the counts into each cell's end, then fill backwards, which
// leaves every end at its cell's start.
static void fill_cells(Grid *grid) {
    const int columns = grid->layout.columns, cell_count = columns * grid->layout.rows;
    uint32_t *starts = grid->starts;
    int32_t *entries = grid->entries;
    memset(starts, 0, (size_t)(cell_count + 1) * sizeof *starts);

    for (int i = 0; i < grid->count; i++) {
        const CellRange range = grid->ranges[i];
        for (int row = range.top; row <= range.bottom; row++)
            for (int column = range.left; column <= range.right; column++)
                starts[row * columns + column]++;
    }
    uint32_t total = 1;
#pragma GCC unroll 4
    for (int cell = 0; cell <= cell_count; cell++)
        starts[cell] = total += starts[cell];
    for (int i = grid->count - 1; i >= 0; i--) {
        const CellRange range = grid->ranges[i];
        for (int row = range.top; row <= range.bottom; row++)
            for (int column = range.left; column <= range.right; column++)
                entries[--starts[row * columns + column]] = i;
    }
}

static void build(Grid *grid, const Shape *shapes, int count, float reach, int cell_budget) {
    grid->count = count;
    grid->reach = clamp_float(reach, 0, WORLD_LIMIT);
    if (count > 0)
        choose_cells(grid, copy_shapes(grid, shapes), cell_budget);
    else
        grid->layout.columns = grid->layout.rows = 1;
    fill_cells(grid);
}

void grid_build(Grid *grid, const Shape *shapes, int count, float reach) {
    count = min_int(count, grid->max_shapes);
    build(grid, shapes, count, reach, CELLS_PER_SHAPE * count);
}

Grid *grid_create_fixed(const Shape *shapes, int count, float reach) {
    const int cell_budget = max_int(2 * count, FIXED_GRID_MIN_CELLS);
    Grid *grid = grid_allocate(count, cell_budget, 8 * cell_budget);
    build(grid, shapes, count, reach, cell_budget);
    return grid;
}

static bool touches(const Grid *grid, int index, Aabb area) {
    return aabb_overlap(shape_bounds(&grid->shapes[index]), area);
}

// Keeps the list sorted, and drops its highest index when it is full. Returns its new length.
static int insert_sorted(int32_t *indices, int count, int capacity, int32_t index) {
    int at = count;
    for (; at > 0 && indices[at - 1] > index; at--)
        if (at < capacity)
            indices[at] = indices[at - 1];
    if (at < capacity)
        indices[at] = index;
    return min_int(count + 1, capacity);
}

// Sorting n candidates takes about n * n / 4 steps, and reading every shape in order takes none.
static bool is_worth_sorting(const Grid *grid, CellRange range) {
    int64_t candidates = 0;
    for (int row = range.top; row <= range.bottom; row++) {
        const Span span = grid_span(grid, row, range.left, range.right);
        candidates += span.end - span.begin;
    }
    return candidates * candidates / 4 <= grid->count;
}

int grid_query(const Grid *grid, Aabb area, int32_t *indices, int capacity) {
    const CellRange range = grid_cells_for(grid, area);
    int count = 0;
    if (!is_worth_sorting(grid, range)) {
        for (int i = 0; i < grid->count && count < capacity; i++)
            if (touches(grid, i, area))
                indices[count++] = i;
        return count;
    }
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            for (Span span = grid_span(grid, row, column, column); span.begin < span.end;) {
                const int32_t index = *span.begin++;
                if (is_first_shared_cell(range, grid->ranges[index], column, row) &&
                    touches(grid, index, area))
                    count = insert_sorted(indices, count, capacity, index);
            }
    return count;
}

GridLayout grid_layout(const Grid *grid) {
    return grid->layout;
}

int grid_occupancy(const Grid *grid, int column, int row) {
    const Span span = grid_span(grid, row, column, column);
    return (int)(span.end - span.begin);
}
