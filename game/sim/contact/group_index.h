// The simulation's side of groups.h: indexing the groups, and finding their members.
#pragma once

#include "sim/contact/groups.h"

void group_index_create(World *world, Group group, int capacity);
void group_index_free(World *world, Group group);

// Gathers the group's hitboxes and builds its grid.
void group_index(World *world, Group group);

// The hitbox as it is now. False when it has left the group, as by dying.
bool group_shape(const World *world, Group group, int slot, int part, Shape *shape);

// The hitbox that an index in the group's grid stands for.
Hitbox group_hitbox(const World *world, Group group, int index);

// Writes the indices of the hitboxes near `area`, with an enemy's parts side by side.
int group_find(const World *world, Group group, Aabb area, int32_t *indices, int capacity);

Handle group_handle(const World *world, Group group, int slot);

static inline Aabb aabb_of_line(Vec2 from, Vec2 to) {
    return (Aabb){{min_float(from.x, to.x), min_float(from.y, to.y)},
                  {max_float(from.x, to.x), max_float(from.y, to.y)}};
}
