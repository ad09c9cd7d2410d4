// What can be asked of a grid, outside the passes.
#include "collision/cells.h"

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
    const CellRange range = grid_cells_for(grid, box_of_area(area));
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
                const Entry entry = grid->entries[span.begin++] | cell_flags(range, column, row);
                if ((entry & FIRST_CELL) == FIRST_CELL && touches(grid, entry_target(entry), area))
                    count = insert_sorted(indices, count, capacity, entry_target(entry));
            }
    return count;
}

GridLayout grid_layout(const Grid *grid) {
    return grid->layout;
}

int grid_occupancy(const Grid *grid, int column, int row) {
    const Span span = grid_span(grid, row, column, column);
    return span.end - span.begin;
}
