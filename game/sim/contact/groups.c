#include "sim/contact/groups.h"

#include "level/objects.h"
#include "sim/contact/hitboxes.h"
#include "sim/contact/range_hitboxes.h"
#include "sim/contact/trick_hitboxes.h"
#include "sim/ships/built_wall.h"

const char *const GROUP_NAMES[GROUP_COUNT] = {
#define GROUP(UPPER, name, ...) #name,
#include "sim/contact/group_table.h"
#undef GROUP
};

const GroupTraits GROUP_TRAITS[GROUP_COUNT] = {
#define GROUP(UPPER, name, hitbox, ...) {__VA_ARGS__},
#include "sim/contact/group_table.h"
#undef GROUP
};

// False when that part of the entity in `slot` is not in the group now.
typedef bool HitboxFunction(const World *world, int slot, int part, Shape *shape);

static HitboxFunction *const HITBOXES[GROUP_COUNT] = {
#define GROUP(UPPER, name, hitbox, ...) hitbox,
#include "sim/contact/group_table.h"
#undef GROUP
};

typedef struct {
    int count, capacity;
} ListSize;

static ListSize list_size(const World *world, EntityList list) {
#define SIZE_OF(items) ((ListSize){(items).count, (items).capacity})
    switch (list) {
    case LIST_SHIPS:
        return (ListSize){world->setup.player_count, MAX_PLAYERS};
    case LIST_ENEMIES:
        return SIZE_OF(world->enemies);
    case LIST_OBSTACLES:
        return SIZE_OF(world->obstacles);
    case LIST_PICKUPS:
        return SIZE_OF(world->pickups);
    case LIST_PROJECTILES:
        return SIZE_OF(world->projectiles);
    case LIST_HAZARDS:
        return SIZE_OF(world->hazards);
    case LIST_BLASTS:
        return SIZE_OF(*world_blasts(world));
    case LIST_RAILS:
        return SIZE_OF(*world_rails(world));
    case LIST_PLAYER_BULLETS:
        return SIZE_OF(world->player_bullets);
    case LIST_ENEMY_BULLETS:
        return SIZE_OF(world->enemy_bullets);
    case LIST_OBJECTS:
        return (ListSize){world->level->objects.count, world->level->objects.count + 1};
    case LIST_WALLS:
        return SIZE_OF(world->level->walls);
    case LIST_BUILT_WALLS:
        return (ListSize){built_walls_capacity(world), MAX_PLAYERS * MAX_BUILT_WALLS};
    case ENTITY_LIST_COUNT:
        break;
    }
#undef SIZE_OF
    return (ListSize){0};
}

int group_slot_count(const World *world, Group group) {
    return list_size(world, GROUP_TRAITS[group].list).count;
}

bool group_shape(const World *world, Group group, int slot, int part, Shape *shape) {
    return HITBOXES[group](world, slot, part, shape);
}

Path group_path(const World *world, Group group, Hitbox hitbox) {
    return GROUP_TRAITS[group].path ? GROUP_TRAITS[group].path(world, hitbox)
                                    : (Path){hitbox.shape.center, hitbox.shape.center};
}

bool group_is_dormant(const World *world, Group group, int slot) {
    return GROUP_TRAITS[group].is_dormant && GROUP_TRAITS[group].is_dormant(world, slot);
}

static inline int part_count(const World *world, Group group, int slot) {
    return GROUP_TRAITS[group].has_parts ? enemy_def(world, &world->enemies.items[slot])->part_count
                                         : 1;
}

bool group_next(const World *world, Group group, HitboxCursor *cursor) {
    const int slots = group_slot_count(world, group);
    while (cursor->next_slot < slots) {
        Hitbox *hitbox = &cursor->hitbox;
        hitbox->slot = cursor->next_slot;
        hitbox->part = cursor->next_part++;
        if (cursor->next_part == part_count(world, group, hitbox->slot)) {
            cursor->next_slot++;
            cursor->next_part = 0;
        }
        if (group_shape(world, group, hitbox->slot, hitbox->part, &hitbox->shape))
            return true;
    }
    return false;
}

// Inlined once for each group, so that its loop calls no function by pointer. Most groups have no
// member at all in most ticks, and this is how a tick finds that out.
__attribute__((always_inline)) static inline int
gather(const World *world, Group group, HitboxFunction *hitbox, Hitbox *hitboxes, int capacity) {
    const int slots = group_slot_count(world, group);
    int count = 0;
    for (int slot = 0; slot < slots; slot++)
        for (int part = 0, parts = part_count(world, group, slot); part < parts; part++) {
            Shape shape;
            if (hitbox(world, slot, part, &shape) && !group_is_dormant(world, group, slot) &&
                count < capacity)
                hitboxes[count++] = (Hitbox){shape, slot, part};
        }
    return count;
}

int group_gather(const World *world, Group group, Hitbox *hitboxes, int capacity) {
    switch (group) {
#define GROUP(UPPER, name, hitbox, ...)                                                            \
    case GROUP_##UPPER:                                                                            \
        return gather(world, GROUP_##UPPER, hitbox, hitboxes, capacity);
#include "sim/contact/group_table.h"
#undef GROUP
    case GROUP_COUNT:
        break;
    }
    return 0;
}

static int most_parts(const World *world, bool flies) {
    const KindSet kinds = level_enemy_kinds(world->level, world->defs);
    int most = 0;
    for (int kind = 0; kind < world->defs->enemy_count; kind++)
        if (kinds.has[kind] && world->defs->enemies[kind].flies == flies)
            most = max_int(most, world->defs->enemies[kind].part_count);
    return most;
}

int group_capacity(const World *world, Group group) {
    const int parts = GROUP_TRAITS[group].has_parts ? most_parts(world, group == GROUP_FLYER) : 1;
    return list_size(world, GROUP_TRAITS[group].list).capacity * max_int(parts, 1);
}

Handle group_handle(const World *world, Group group, int slot) {
    switch (GROUP_TRAITS[group].list) {
    case LIST_ENEMIES:
        return (Handle){slot, world->enemies.items[slot].generation};
    case LIST_OBSTACLES:
        return (Handle){slot, world->obstacles.items[slot].generation};
    case LIST_PROJECTILES:
        return (Handle){slot, world->projectiles.items[slot].generation};
    default:
        return (Handle){slot, 1};
    }
}
