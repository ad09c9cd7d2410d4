#include "sim/contact/groups.h"

#include "sim/contact/hitboxes.h"
#include "sim/query.h"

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

static HitboxFunction *const HITBOXES[GROUP_COUNT] = {
#define GROUP(UPPER, name, hitbox, ...) hitbox,
#include "sim/contact/group_table.h"
#undef GROUP
};

typedef struct {
    int count, capacity;
} ListSize;

static ListSize list_size(const World *world, EntityList list) {
#define SIZE_OF(items)                                                                             \
    (ListSize) {                                                                                   \
        (items).count, (items).capacity                                                            \
    }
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
    case LIST_PLAYER_BULLETS:
        return SIZE_OF(world->player_bullets);
    case LIST_ENEMY_BULLETS:
        return SIZE_OF(world->enemy_bullets);
    case LIST_OBJECTS:
        return (ListSize){world->level->objects.count, world->level->objects.count + 1};
    case LIST_WALLS:
        return SIZE_OF(world->level->walls);
    case ENTITY_LIST_COUNT:
        break;
    }
#undef SIZE_OF
    return (ListSize){0};
}

bool group_shape(const World *world, Group group, int slot, int part, Shape *shape) {
    return HITBOXES[group](world, slot, part, shape);
}

static int part_count(const World *world, EntityList list, int slot) {
    return list == LIST_ENEMIES ? enemy_def(world, &world->enemies.items[slot])->part_count : 1;
}

bool group_next(const World *world, Group group, HitboxCursor *cursor) {
    const EntityList list = GROUP_TRAITS[group].list;
    const int slots = list_size(world, list).count;
    while (cursor->next_slot < slots) {
        Hitbox *hitbox = &cursor->hitbox;
        hitbox->slot = cursor->next_slot;
        hitbox->part = cursor->next_part++;
        if (cursor->next_part == part_count(world, list, hitbox->slot)) {
            cursor->next_slot++;
            cursor->next_part = 0;
        }
        if (group_shape(world, group, hitbox->slot, hitbox->part, &hitbox->shape))
            return true;
    }
    return false;
}

int group_capacity(const World *world, Group group) {
    const EntityList list = GROUP_TRAITS[group].list;
    int most_parts = 1;
    for (int i = 0; list == LIST_ENEMIES && i < world->defs->enemy_count; i++)
        most_parts = max_int(most_parts, world->defs->enemies[i].part_count);
    return list_size(world, list).capacity * most_parts;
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
