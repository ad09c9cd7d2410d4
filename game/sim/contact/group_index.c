#include "sim/contact/group_index.h"

#include "sim/contact/solids.h"

typedef struct GroupIndex {
    Hitbox *hitboxes;
    Shape *shapes; // the same, packed for the pass
    int count, capacity;
    Grid *grid;
} GroupIndex;

void group_indexes_create(World *world) {
    world->scratch.groups = NEW_ARRAY(GroupIndex, GROUP_COUNT);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        if (GROUP_TRAITS[group].grid != GRID_OWN)
            continue;
        const int capacity = group_capacity(world, group);
        world->scratch.groups[group] = (GroupIndex){
            .hitboxes = NEW_ARRAY(Hitbox, capacity),
            .shapes = NEW_ARRAY(Shape, capacity),
            .capacity = capacity,
            .grid = grid_create(capacity),
        };
    }
}

void group_indexes_free(World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++) {
        GroupIndex *index = &world->scratch.groups[group];
        free(index->hitboxes);
        free(index->shapes);
        if (index->grid)
            grid_free(index->grid);
    }
    free(world->scratch.groups);
}

static void reindex(World *world, Group group) {
    GroupIndex *index = &world->scratch.groups[group];
    index->count = 0;
    for (HitboxCursor at = {0}; index->count < index->capacity && group_next(world, group, &at);) {
        index->hitboxes[index->count] = at.hitbox;
        index->shapes[index->count++] = at.hitbox.shape;
    }
    grid_build(index->grid, index->shapes, index->count, BULLET_REACH);
}

void groups_reindex(World *world, Reindex point) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (GROUP_TRAITS[group].reindex & point)
            reindex(world, group);
}

void groups_reindex_all(World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (GROUP_TRAITS[group].grid == GRID_OWN)
            reindex(world, group);
}

const Grid *group_grid(const World *world, Group group) {
    return GROUP_TRAITS[group].grid == GRID_OF_SOLIDS
               ? walls_grid(world_walls(world, BLOCKS_ALL).walls)
               : world->scratch.groups[group].grid;
}

const Shape *group_indexed_shapes(const World *world, Group group, int *count) {
    *count = world->scratch.groups[group].count;
    return world->scratch.groups[group].shapes;
}

Hitbox group_hitbox(const World *world, Group group, int index) {
    if (GROUP_TRAITS[group].grid == GRID_OF_SOLIDS)
        return (Hitbox){solids_list(world)[index].shape, index, 0};
    return world->scratch.groups[group].hitboxes[index];
}

int group_find(const World *world, Group group, Aabb area, int32_t *indices, int capacity) {
    return grid_query(group_grid(world, group), area, indices, capacity);
}
