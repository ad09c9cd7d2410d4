// What triggers need to know about each of the level's names, counted once a tick.
#pragma once

#include "sim/world.h"

typedef struct {
    int living;         // the enemies and breakable obstacles that are there or yet to come
    bool to_come;       // some of those are yet to come
    bool pressed;       // a plate of that name is down
    bool entered;       // a ship is in an area of that name,
    int player;         // and this is the last such ship
    float percent_lost; // of the health of the one that has lost most
    int phase;          // the highest of its enemies', from 1
    bool slammed;       // one of them slammed or was slammed into
} NameCensus;

void census_create(World *world);
void census_free(World *world);

// From the contact rules, on each tick that the ship is in the area.
void census_note_ship_in(World *world, int name, int player);

// From a slam, for the body that flew and for what it hit. `object` may be NO_OBJECT.
void census_note_slam(World *world, int object);

// Counts the rest. The census then stands until census_clear, which comes later in the same tick.
void census_take(World *world);
void census_clear(World *world);

// For NO_NAME it counts the bosses, and every slam.
const NameCensus *census_of(const World *world, int name);

bool census_has_bosses(const World *world); // the level places one on this difficulty
