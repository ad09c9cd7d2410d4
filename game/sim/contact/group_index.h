// The broad phase: each group's hitboxes in an array and in a grid. Both are made when first asked
// for, and stand until they are outdated, so a group that no rule needs costs nothing.
#pragma once

#include "sim/contact/groups.h"

void group_indexes_create(World *world);
void group_indexes_free(World *world);

// Call when things have moved. The second also outdates the fixed groups.
void groups_outdate(World *world);
void groups_outdate_all(World *world);

// Outdates the groups of bodies. Until they are next outdated, their `shapes` and grids have each
// hitbox grown by its body's crowd_reach.
void groups_reach(World *world);

// Call when a group has gained a member.
void group_outdate(World *world, Group group);

// The hitboxes that are not dormant, in the order of their indices in the grid. Bullets and walls
// have none here.
typedef struct {
    const Hitbox *hitboxes;
    const Shape *shapes; // the same, packed for the passes
    int count;
} GroupMembers;

GroupMembers group_members(const World *world, Group group);

// NULL for a group that has none.
const Grid *group_grid(const World *world, Group group);

// The hitbox that an index in the group's grid stands for.
Hitbox group_hitbox(const World *world, Group group, int index);

// Writes the indices of the hitboxes near `area` in rising order, and returns how many.
int group_find(const World *world, Group group, Aabb area, int32_t *indices, int capacity);

static inline Aabb aabb_of_line(Vec2 from, Vec2 to) {
    return aabb_union(aabb_of_point(from), aabb_of_point(to));
}
