// The broad phase: each group's hitboxes as they stood when it was last indexed, in a grid.
#pragma once

#include "sim/contact/groups.h"

enum { MAX_FOUND = 2048 }; // a buffer of this size is enough for group_find

void group_indexes_create(World *world);
void group_indexes_free(World *world);

// Gathers the hitboxes and builds the grid of each group that asks for it at this point.
void groups_reindex(World *world, Reindex point);
void groups_reindex_all(World *world);

// NULL for a group that has none.
const Grid *group_grid(const World *world, Group group);

// The shapes in the group's own grid, by index.
const Shape *group_indexed_shapes(const World *world, Group group, int *count);

// The hitbox that an index in the group's grid stands for.
Hitbox group_hitbox(const World *world, Group group, int index);

// Writes the indices of the hitboxes near `area`, and returns how many. The parts of one enemy are
// adjacent.
int group_find(const World *world, Group group, Aabb area, int32_t *indices, int capacity);

static inline Aabb aabb_of_line(Vec2 from, Vec2 to) {
    return (Aabb){{min_float(from.x, to.x), min_float(from.y, to.y)},
                  {max_float(from.x, to.x), max_float(from.y, to.y)}};
}
