// The obstacles that work: doors, gates and plates.
#pragma once

#include "sim/thing.h"

void fixture_init(const World *world, Obstacle *obstacle);
void fixture_update(World *world, Obstacle *obstacle);

// A ship has run into this fixed obstacle.
void fixture_bumped(World *world, Obstacle *obstacle, int player_index);

typedef enum {
    ORDER_NONE,
    ORDER_OPEN,
    ORDER_CLOSE,   // once the doorway is clear
    ORDER_LOCK_IN, // the same, but never with the leading ship back on the other side
} DoorOrder;

// For every gate and door of that name. The orders wait for fixtures_obey, which takes one pass
// however many there are.
void fixtures_order(World *world, int name, DoorOrder order);
void fixtures_obey(World *world);

// Before the doors are updated: lists the obstacles that can stand in a doorway.
void fixtures_list_loose(World *world);

// A body has come onto the plate (+1) or left it (-1).
void plate_change_load(World *world, Obstacle *plate, int change);
