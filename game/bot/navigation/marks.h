// Marks cells of the navigation grid with what changes from one search to the next.
#pragma once

#include "bot/navigation/nav_grid.h"

// What to add to each cell. See NavCell.
typedef struct {
    int penalty;
    uint8_t barred;
    bool hidden, swept;
} Marks;

void marks_clear(NavGrid *grid); // and the portals

// Marks the cells where the ship would be within `margin` of the shape's bounds. Returns how many.
int marks_add(NavGrid *grid, const Shape *shape, float margin, Marks marks);

// Marks the cells where the ship's centre would be on the pad.
void marks_add_portal(NavGrid *grid, Portal portal);

static inline void marks_add_penalty(NavGrid *grid, const Shape *shape, float margin, int penalty) {
    marks_add(grid, shape, margin, (Marks){.penalty = penalty});
}
