#include "sim/state/free_slots.h"

#include <stddef.h>
#include <string.h>

typedef struct FreeSlots {
    Capacities capacities;
    int searched[STOCK_COUNT]; // the slots before this one were in use when last seen
} FreeSlots;

// Any of the entity lists.
typedef struct {
    char *items;
    size_t item_size, alive_offset;
    int *count;
    int capacity;
} AnyList;

#define ANY_LIST(list, Type)                                                                       \
    (AnyList) {                                                                                    \
        (char *)(list).items, sizeof(Type), offsetof(Type, alive), &(list).count, (list).capacity  \
    }

static AnyList list_of(World *world, Stock stock) {
    switch (stock) {
    case STOCK_ENEMIES:
        return ANY_LIST(world->enemies, Enemy);
    case STOCK_OBSTACLES:
        return ANY_LIST(world->obstacles, Obstacle);
    case STOCK_PICKUPS:
        return ANY_LIST(world->pickups, Pickup);
    case STOCK_HAZARDS:
        return ANY_LIST(world->hazards, Hazard);
    default:
        return ANY_LIST(world->projectiles, Projectile);
    }
}

static char *item_at(const AnyList *list, int slot) {
    return list->items + (size_t)slot * list->item_size;
}

Capacities free_slots_create(World *world) {
    const Setup *setup = &world->setup;
    const Conditions conditions = {.difficulty = setup->difficulty,
                                   .players = setup->player_count,
                                   .horizon = SIZING_HORIZON,
                                   .builds = world->builds};
    world->scratch.free_slots = NEW(FreeSlots);
    world->scratch.free_slots->capacities = level_capacities(world->level, world->defs, conditions);
    return world->scratch.free_slots->capacities;
}

void free_slots_free(World *world) {
    free(world->scratch.free_slots);
}

void free_slots_begin_tick(World *world) {
    memset(world->scratch.free_slots->searched, 0, sizeof world->scratch.free_slots->searched);
}

bool slot_is_free(World *world, Stock stock, Priority priority) {
    FreeSlots *slots = world->scratch.free_slots;
    const AnyList list = list_of(world, stock);
    int slot = min_int(slots->searched[stock], *list.count);
    while (slot < *list.count && item_at(&list, slot)[list.alive_offset])
        slot++;
    slots->searched[stock] = slot;
    return slot < list.capacity - slots->capacities.of[stock].withheld[priority];
}

int slot_claim(World *world, Stock stock, Priority priority) {
    if (!slot_is_free(world, stock, priority))
        return -1;
    const AnyList list = list_of(world, stock);
    const int slot = world->scratch.free_slots->searched[stock];
    if (slot == *list.count)
        memset(item_at(&list, (*list.count)++), 0, list.item_size);
    return slot;
}
