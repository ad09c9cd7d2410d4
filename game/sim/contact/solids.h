// The shapes that bodies are pushed out of: the level's walls, then one wall for each obstacle that
// cannot move, the moving walls, and last those that ships build. An obstacle's wall is absent
// while it is open and once it is broken.
#pragma once

#include "sim/world.h"

// Grids pad their shapes by this, which covers the radius plus half a tick's motion of nearly every
// bullet.
#define BULLET_REACH 12.0f

// Call after the level's obstacles are placed. It sets their `wall`.
void solids_create(World *world);
void solids_free(World *world);
void solids_refresh(World *world);

// The walls that now block these layers (see Blocks).
WallFilter world_walls(const World *world, uint32_t layers);

// The same without the moving walls, for questions about more than this moment.
WallFilter world_fixed_walls(const World *world, uint32_t layers);

// True when no wall of those layers lies between the points.
bool world_line_is_clear(const World *world, uint32_t layers, Vec2 from, Vec2 to);

// Every wall, absent or not.
int solids_count(const World *world);
const Wall *solids_list(const World *world);

// The walls that come, go or move are those from this index on,
int solids_first_moving(const World *world);

// those from this one are the gaps in the ferries' lanes,
int solids_first_gap(const World *world);

// and the last of them, from this one, are the ships' built walls. No obstacle owns either.
int solids_first_built(const World *world);

// Zero for all but a moving wall.
Vec2 solids_velocity(const World *world, int wall);

// The slot of the obstacle that this wall stands for, or -1.
int solids_owner(const World *world, int wall);

// Call after an obstacle has opened, closed or been removed.
void solids_update(World *world, const Obstacle *obstacle);

// Call once the moving walls have moved, or a built wall has come or gone. Until then, queries
// find them where they were.
void solids_place_moving(World *world);
