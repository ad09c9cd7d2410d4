// Hands out the slots of the entity lists. The last slots of a list are kept for what matters more,
// so a boss never waits behind small fry, nor a key behind drops.
#pragma once

#include "level/capacity.h"
#include "sim/world.h"

// Comes before the lists are made, and returns the sizes that they need.
Capacities free_slots_create(World *world);
void free_slots_free(World *world);

// Each search goes on where the tick's last one ended, so filling a list takes linear time. A slot
// that is freed behind it is found in the next tick.
void free_slots_begin_tick(World *world);

// `stock` is any list but the bullets.
bool slot_is_free(World *world, Stock stock, Priority priority);

// A free slot, or -1. It keeps its old contents, so that the caller can raise the generation.
int slot_claim(World *world, Stock stock, Priority priority);

// For an obstacle or a pickup, which the level either places or does not.
static inline Priority priority_of_placed(int object) {
    return object == NO_OBJECT ? PRIORITY_LOW : PRIORITY_NEEDED;
}
