// Fills a grid's cells: lists the cells of each target, then sorts that list by cell.
#include "collision/cells.h"

#include <string.h>

static inline void list_row(Entry *restrict entries, int32_t *restrict cells, Entry entry,
                            int cell) {
    static const uint32_t FLAGS[BLOCK_COLUMNS] = {FIRST_COLUMN};
    for (int i = 0; i < BLOCK_COLUMNS; i++) {
        entries[i] = entry | FLAGS[i];
        cells[i] = cell + i;
    }
}

static inline bool fits_a_block(CellRange range) {
    return range.right >= range.left && range.right - range.left < BLOCK_COLUMNS &&
           range.bottom - range.top < BLOCK_ROWS;
}

// A target's size cannot be predicted, so this writes a whole block and counts only the cells that
// are in the range. This and the next return the new number of listings.
static inline int list_small(Listings listings, int columns, CellRange range, Entry entry) {
    const int width = range.right - range.left + 1;
#pragma GCC unroll 3
    for (int i = 0; i < BLOCK_ROWS; i++) {
        const int row = range.top + i;
        list_row(listings.entries + listings.count, listings.cells + listings.count,
                 i == 0 ? entry | FIRST_ROW : entry, row * columns + range.left);
        listings.count += width * (row <= range.bottom);
    }
    return listings.count;
}

static int list_large(Listings listings, int columns, CellRange range, Entry entry) {
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            if (listings.count > listings.capacity)
                return listings.count;
            listings.entries[listings.count] = entry | cell_flags(range, column, row);
            listings.cells[listings.count++] = row * columns + column;
        }
    return listings.count;
}

// Takes a copy, which its stores cannot change. Stops once the count is past the capacity.
static int list_targets(const Grid grid) {
    for (int i = 0; i < grid.count; i++) {
        const Box box = box_grown(box_of_shape(&grid.shapes[i]), grid.reach + GRID_SLACK);
        grid.ranges[i] = grid_cells_under(&grid, box);
    }
    Listings listings = grid.listings;
    listings.count = 0;
    for (int i = 0; i < grid.count && listings.count <= listings.capacity; i++) {
        const CellRange range = grid.ranges[i];
        const Entry entry = entry_of(i, grid.shapes[i].type);
        listings.count = fits_a_block(range)
                             ? list_small(listings, grid.layout.columns, range, entry)
                             : list_large(listings, grid.layout.columns, range, entry);
    }
    return listings.count;
}

// A counting sort: count each cell, sum the counts into each cell's end, and put each entry before
// the higher ones of its cell.
static void sort_by_cell(const Grid *grid) {
    const int cell_count = grid->layout.columns * grid->layout.rows;
    const Listings listings = grid->listings;
    int32_t *ends = grid->starts + 1;
    Entry *entries = grid->entries;
    bool *occupied = grid->occupied;
    memset(ends, 0, (size_t)cell_count * sizeof *ends);
    memset(occupied, 0, (size_t)cell_count * sizeof *occupied);

#pragma GCC unroll 4
    for (int i = listings.count - 1; i >= 0; i--) {
        const int cell = listings.cells[i];
        listings.higher[i] = ends[cell]++;
        occupied[cell] = true;
    }
    int32_t total = 0;
#pragma GCC unroll 8
    for (int cell = 0; cell < cell_count; cell++)
        ends[cell] = total += ends[cell];
#pragma GCC unroll 4
    for (int i = 0; i < listings.count; i++)
        entries[ends[listings.cells[i]] - 1 - listings.higher[i]] = listings.entries[i];
}

bool grid_fill_cells(Grid *grid) {
    grid->listings.count = list_targets(*grid);
    if (grid->listings.count > grid->listings.capacity)
        return false;
    sort_by_cell(grid);
    return true;
}
