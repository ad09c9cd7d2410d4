// Pathfinding for enemies. Kinds with the same body share a mesh and a search, which leads to the
// nearest ship or core. The bodies take turns, and on its turn each enemy of a body gets a new
// course.
#pragma once

#include "sim/enemies/tactics.h"

void paths_create(World *world);
void paths_free(World *world);

// Once a tick, before the enemies think.
void paths_update(World *world);

// Gives a patrol a course to a point, or as near to it as its body fits. False when there is no
// way.
bool paths_plan_to(World *world, Enemy *enemy, Vec2 point);

// True when the enemy's body could go straight on until it meets the target.
bool paths_way_is_straight(const World *world, const Enemy *enemy, const EnemyTarget *target);

// True when it could move by `motion` without meeting a wall or an enemy that cannot be moved.
bool paths_has_room(const World *world, const Enemy *enemy, Vec2 motion);
