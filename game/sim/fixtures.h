// The obstacles that work: doors, gates and plates.
#pragma once

#include "sim/thing.h"

void fixture_init(const World *world, Obstacle *obstacle);
void fixture_update(World *world, Obstacle *obstacle);

// A ship has run into this fixed obstacle.
void fixture_bumped(World *world, Obstacle *obstacle, int player);

// Opens or closes every gate and door of that name. Closing waits until the doorway is clear.
void fixtures_set_open(World *world, int name, bool open);

// A body has come onto the plate (+1) or left it (-1).
void plate_change_load(World *world, Obstacle *plate, int change);
