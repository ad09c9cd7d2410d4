// What triggers need to know about each of the level's names, counted once a tick.
#pragma once

#include "sim/world.h"

typedef struct NameCensus {
    int living;   // the enemies and breakable obstacles that are there or yet to come
    bool pressed; // a plate of that name is down
    bool entered; // a ship is in an area of that name,
    int player;   // and this is the last such ship
} NameCensus;

void census_create(World *world);
void census_free(World *world);

// From the contact rules, on each tick that the ship is in the area.
void census_note_ship_in(World *world, int name, int player);

// Counts the rest. The census then stands until census_clear, which comes later in the same tick.
void census_take(World *world);
void census_clear(World *world);

const NameCensus *census_of(const World *world, int name);
