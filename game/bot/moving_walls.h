// Predicts where crushers and the walls that follow paths will be. Both keep to a rhythm that a
// player can see, so the prediction is exact until something stops them. Times are ticks from now.
#pragma once

#include "sim/world.h"

typedef struct {
    Shape home;
    float speed;

    // Of a crusher.
    Vec2 direction;
    float out, travel;
    float pause;
    bool outward;

    // Of a wall on a path; `path` is NULL for a crusher.
    const Level *level;
    const LevelPath *path;
    int ticks_run; // below 0 while it has yet to set out
} WallMotion;

typedef LIST(WallMotion) WallMotions;

// True for either sort, while it is running.
bool wall_is_moving(const World *world, const Obstacle *obstacle);

WallMotion wall_motion_of(const World *world, const Obstacle *wall);
Shape wall_motion_shape_at(const WallMotion *motion, float ticks);

// A rect around a crusher's whole stroke, or around the next second or so of a wall on a path.
Shape wall_motion_lane(const WallMotion *motion);

// Those that ever come into the area. The caller frees the list.
WallMotions wall_motions_near(const World *world, Aabb area);
