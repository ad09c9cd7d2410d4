// Predicts where crushers and the walls that follow paths will be. Both keep to a rhythm that a
// player can see, so the prediction is exact until something stops them. Times are ticks from now.
#pragma once

#include "sim/world.h"

enum { WALL_SAMPLES = 20, WALL_SAMPLE_TICKS = 4, MAX_FORECAST_WALLS = 256 };

typedef struct {
    Shape home;
    float speed;

    // Of a crusher.
    Vec2 direction;
    float out, travel;
    float pause;
    bool outward;
    bool in_niche; // its home is walled in, so a ship that gets behind it has no way out

    // Of a wall on a path; `path` is NULL for a crusher.
    const LevelPath *path;
    Vec2 ahead[WALL_SAMPLES]; // its centre, every WALL_SAMPLE_TICKS from now
} WallMotion;

typedef LIST(const Obstacle *) MovingWalls;

// True for either sort, while it is running.
bool wall_is_moving(const World *world, const Obstacle *obstacle);

WallMotion wall_motion_of(const World *world, const Obstacle *wall);
Shape wall_motion_shape_at(const WallMotion *motion, float ticks); // as far as the samples go

// The same for any time, at a cost that grows with it.
Shape wall_shape_at(const World *world, const Obstacle *wall, float ticks);

// A rect around a crusher's whole stroke, or around the next second or so of a wall on a path.
Shape wall_motion_lane(const WallMotion *motion);

// Those that ever come into the area, up to MAX_FORECAST_WALLS. The caller frees the list.
MovingWalls walls_moving_near(const World *world, Aabb area);
