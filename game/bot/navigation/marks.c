#include "bot/navigation/marks.h"

void marks_clear(NavGrid *grid) {
    for (int i = 0; i < grid->marked.count; i++) {
        NavCell *cell = &grid->cells[grid->marked.items[i]];
        cell->penalty = cell->portal = cell->barred = 0;
        cell->marked = cell->hidden = cell->swept = false;
    }
    grid->marked.count = grid->portals.count = 0;
}

static NavCell *cell_to_mark(NavGrid *grid, int index) {
    NavCell *cell = &grid->cells[index];
    if (!cell->marked)
        LIST_PUSH(&grid->marked, index);
    cell->marked = true;
    return cell;
}

int marks_add(NavGrid *grid, const Shape *shape, float margin, Marks marks) {
    const Aabb area = aabb_grown(shape_bounds(shape), SHIP_HALF + margin - CELL_SIZE / 2);
    const NavRange range = nav_grid_range(grid, area);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            NavCell *cell = cell_to_mark(grid, row * grid->columns + column);
            cell->penalty = (uint16_t)min_int(cell->penalty + marks.penalty, UINT16_MAX);
            cell->barred |= marks.barred;
            cell->hidden |= marks.hidden;
            cell->swept |= marks.swept;
        }
    return max_int(range.right - range.left + 1, 0) * max_int(range.bottom - range.top + 1, 0);
}

void marks_add_portal(NavGrid *grid, Portal portal) {
    LIST_PUSH(&grid->portals, portal);
    const NavRange range = nav_grid_range(grid, shape_bounds(&portal.pad));
    const int middle = nav_grid_cell_at(grid, portal.pad.center);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            const int index = row * grid->columns + column;
            if (index == middle || shape_contains(&portal.pad, nav_grid_cell(grid, index)->spot))
                cell_to_mark(grid, index)->portal = (uint16_t)grid->portals.count;
        }
}
