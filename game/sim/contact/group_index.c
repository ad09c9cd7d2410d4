#include "sim/contact/group_index.h"

#include "sim/state/scratch.h"

void group_index_create(World *world, Group group, int capacity) {
    world->scratch->groups[group] = (GroupIndex){
        .hitboxes = NEW_ARRAY(Hitbox, capacity),
        .shapes = NEW_ARRAY(Shape, capacity),
        .capacity = capacity,
        .grid = grid_create(capacity),
    };
}

void group_index_free(World *world, Group group) {
    GroupIndex *index = &world->scratch->groups[group];
    free(index->hitboxes);
    free(index->shapes);
    if (index->grid)
        grid_free(index->grid);
}

void group_index(World *world, Group group) {
    GroupIndex *index = &world->scratch->groups[group];
    index->count = 0;
    for (HitboxCursor at = {0}; index->count < index->capacity && group_next(world, group, &at);) {
        index->hitboxes[index->count] = at.hitbox;
        index->shapes[index->count++] = at.hitbox.shape;
    }
    grid_build(index->grid, index->shapes, index->count, BULLET_REACH);
}

const Grid *group_grid(const World *world, Group group) {
    const Scratch *scratch = world->scratch;
    return group == GROUP_WALL ? walls_grid(scratch->walls) : scratch->groups[group].grid;
}

Hitbox group_hitbox(const World *world, Group group, int index) {
    const Scratch *scratch = world->scratch;
    if (group == GROUP_WALL)
        return (Hitbox){scratch->wall_list.items[index].shape, index, 0};
    return scratch->groups[group].hitboxes[index];
}

int group_find(const World *world, Group group, Aabb area, int32_t *indices, int capacity) {
    return grid_query(group_grid(world, group), area, indices, capacity);
}
