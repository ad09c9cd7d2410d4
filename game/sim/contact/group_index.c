#include "sim/contact/group_index.h"

#include "sim/contact/solids.h"
#include "sim/crowd/crowd.h"

typedef enum { INDEX_OUTDATED, INDEX_GATHERED, INDEX_GRIDDED } IndexState;

typedef struct GroupIndex {
    IndexState state;
    bool reaching;
    Hitbox *hitboxes;
    Shape *shapes;
    int count, capacity;
    Grid *grid;
} GroupIndex;

void group_indexes_create(World *world) {
    world->scratch.groups = NEW_ARRAY(GroupIndex, GROUP_COUNT);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        const GroupTraits *traits = &GROUP_TRAITS[group];
        if (traits->bullets || traits->grid == GRID_OF_SOLIDS)
            continue;
        const int capacity = group_capacity(world, group);
        world->scratch.groups[group] = (GroupIndex){
            .hitboxes = NEW_ARRAY(Hitbox, capacity),
            .shapes = NEW_ARRAY(Shape, capacity),
            .capacity = capacity,
            .grid = traits->grid == GRID_OWN ? grid_create(capacity) : NULL,
        };
    }
}

void group_indexes_free(World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++) {
        GroupIndex *index = &world->scratch.groups[group];
        free(index->hitboxes);
        free(index->shapes);
        grid_free(index->grid);
    }
    free(world->scratch.groups);
}

void group_outdate(World *world, Group group) {
    world->scratch.groups[group].state = INDEX_OUTDATED;
    world->scratch.groups[group].reaching = false;
}

void groups_outdate(World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (!GROUP_TRAITS[group].fixed)
            group_outdate(world, group);
}

void groups_outdate_all(World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        group_outdate(world, group);
}

void groups_reach(World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (!GROUP_TRAITS[group].fixed && GROUP_TRAITS[group].list <= LIST_OBSTACLES) {
            group_outdate(world, group);
            world->scratch.groups[group].reaching = true;
        }
}

GroupMembers group_members(const World *world, Group group) {
    GroupIndex *index = &world->scratch.groups[group];
    if (index->state == INDEX_OUTDATED && index->hitboxes) {
        index->state = INDEX_GATHERED;
        index->count = group_gather(world, group, index->hitboxes, index->capacity);
        for (int i = 0; i < index->count; i++)
            index->shapes[i] = index->hitboxes[i].shape;
        for (int i = 0; index->reaching && i < index->count; i++) {
            const float reach =
                crowd_reach(world, GROUP_TRAITS[group].list, index->hitboxes[i].slot);
            index->shapes[i].half = vec2_add(index->shapes[i].half, vec2(reach, reach));
        }
    }
    return (GroupMembers){index->hitboxes, index->shapes, index->count};
}

const Grid *group_grid(const World *world, Group group) {
    if (GROUP_TRAITS[group].grid == GRID_OF_SOLIDS)
        return walls_grid(world_walls(world, BLOCKS_ALL).walls);
    GroupIndex *index = &world->scratch.groups[group];
    if (index->state != INDEX_GRIDDED && index->grid) {
        const GroupMembers members = group_members(world, group);
        grid_build(index->grid, members.shapes, members.count, index->reaching ? 0 : BULLET_REACH);
        index->state = INDEX_GRIDDED;
    }
    return index->grid;
}

Hitbox group_hitbox(const World *world, Group group, int index) {
    if (GROUP_TRAITS[group].grid == GRID_OF_SOLIDS)
        return (Hitbox){solids_list(world)[index].shape, index, 0};
    return world->scratch.groups[group].hitboxes[index];
}

int group_find(const World *world, Group group, Aabb area, int32_t *indices, int capacity) {
    return grid_query(group_grid(world, group), area, indices, capacity);
}
