// Enemies that follow a path. One that shoots keeps to it while it fights. One that fights by
// closing in leaves it to hunt, and returns once it has lost its target for a while.
#pragma once

#include "sim/world.h"

// For an enemy that its level object has just placed. Without a path it does nothing.
void patrol_begin(const World *world, Enemy *enemy);

// For one that follows a path, before its tick: sets it hunting, or brings it back.
void patrol_watch(const World *world, Enemy *enemy);

static inline bool enemy_is_on_patrol(const Enemy *enemy) {
    return enemy->patrol.follows && enemy->patrol.hunting == 0;
}

// Sets its velocity for this tick.
void patrol_steer(World *world, Enemy *enemy);

// The point that it is bound for. False when it has no path.
bool patrol_next_point(const World *world, const Enemy *enemy, Vec2 *point);

// A kind that cannot move by itself is carried along its path, and stops for no attack.
bool patrol_rides(const World *world, const Enemy *enemy);
