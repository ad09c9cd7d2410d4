// Cuts a rect of any size into equal cells of about a tile, so that a sprite can be repeated over
// it.
#pragma once

#include "base/math/units.h"
#include "view/draw_math.h"

typedef struct {
    Vec2 origin, size; // `size` is that of one cell
    int left, right, bottom;
    int column, row;
    Vec2 center; // of the cell that cells_next has come to
} Cells;

static inline int cells_along(float length) {
    return max_int(round_int(length / TILE), 1);
}

// Only the cells that touch `visible` are visited.
static inline Cells cells_of(Aabb area, Aabb visible) {
    const Vec2 whole = vec2_sub(area.max, area.min);
    const int columns = cells_along(whole.x), rows = cells_along(whole.y);
    const Vec2 size = {whole.x / (float)columns, whole.y / (float)rows};
    const Vec2 from = vec2_sub(visible.min, area.min), to = vec2_sub(visible.max, area.min);
    const int left = max_int(floor_int(from.x / size.x), 0);
    return (Cells){.origin = area.min,
                   .size = size,
                   .left = left,
                   .right = min_int(floor_int(to.x / size.x), columns - 1),
                   .bottom = min_int(floor_int(to.y / size.y), rows - 1),
                   .column = left - 1,
                   .row = max_int(floor_int(from.y / size.y), 0)};
}

static inline bool cells_next(Cells *cells) {
    if (++cells->column > cells->right) {
        cells->column = cells->left;
        cells->row++;
    }
    cells->center = vec2(cells->origin.x + cells->size.x * ((float)cells->column + 0.5f),
                         cells->origin.y + cells->size.y * ((float)cells->row + 0.5f));
    return cells->left <= cells->right && cells->row <= cells->bottom;
}

// The scale at which a sprite of one tile fits a cell and keeps its proportions.
static inline float cells_fit(const Cells *cells) {
    return min_float(min_float(cells->size.x, cells->size.y) / TILE, 1);
}
