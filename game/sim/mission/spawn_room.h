// Finds room for what is about to appear, so that nothing appears inside something solid: a wall, a
// shut gate, a pit, a pillar, a crusher, a crate or an enemy that cannot be moved.
#pragma once

#include "sim/world.h"

typedef struct {
    Shape shape;
    Vec2 offset;          // it wants to be this far from where `shape` is, walls permitting
    uint32_t layers;      // what blocks it, of Blocks
    bool solid;           // a ship would be inside it, so it keeps clear of ships and wrecks too
    bool can_wait;        // it may be told SPAWN_LATER
    const Enemy *ignored; // itself, or a parent that is dying; may be NULL
} SpawnRequest;

typedef enum {
    SPAWN_FOUND,
    SPAWN_NO_ROOM,
    SPAWN_CROWDED, // there is no room until an enemy dies
    SPAWN_LATER,   // this tick has had its share of searching
} SpawnResult;

void spawn_room_create(World *world);
void spawn_room_free(World *world);
void spawn_room_begin_tick(World *world);

SpawnRequest spawn_request_for_enemy(const EnemyDef *def, Vec2 position);

// Sets `spot` to the wanted one if that is free, or else to the nearest free one on the same side
// of the walls. From inside a wall it takes the side that ships can reach. It may replace the last
// flood of reachability.h.
SpawnResult spawn_find_room(World *world, const SpawnRequest *request, Vec2 *spot);

// How many spots the searches of this tick have tried.
int spawn_probes(const World *world);

// Moves a ship by `offset`, and then out of whatever it is in. False, with the ship left where it
// is, when there is no room.
bool spawn_place_ship(World *world, int player, Vec2 offset);

// Looks again at each enemy whose warning is about to end, since something may have arrived on its
// spot. It then moves aside or waits. Call once all bodies have moved and all have arrived.
void spawn_settle_warnings(World *world);
