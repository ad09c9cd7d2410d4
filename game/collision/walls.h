// Walls, and bodies moving among them. Walls are AABBs; a round one, such as a pillar, goes through
// the same tables. Every query takes them as standing still. Only creating walls allocates.
#pragma once

#include "collision/pass.h"

typedef struct {
    Shape shape;
    uint32_t layers; // what it blocks; the bits mean whatever the caller likes
} Wall;

typedef struct Walls Walls;

// The walls that count for one query: those on any of `layers`, less the absent ones (an open
// door).
typedef struct {
    const Walls *walls;
    uint32_t layers;
    const bool *absent; // by wall index, or NULL
} WallFilter;

// `reach` is that of grid_build, for passes against walls_grid.
Walls *walls_create(const Wall *walls, int count, float reach);
void walls_free(Walls *walls);
const Grid *walls_grid(const Walls *walls); // of the fixed walls, with the same indices

// Makes room, once, for walls that move. Their indices follow those of the fixed walls.
void walls_create_moving(Walls *walls, int count);

// Says where all the moving walls now stand. The caller has cleared their way.
void walls_place_moving(Walls *walls, const Wall *moving);

enum { MOVE_MAX_CONTACTS = 4 };

typedef struct {
    int32_t wall;
    Contact contact; // the depth is how far this wall pushed the body back
} WallContact;

typedef struct {
    Vec2 center; // where the body ends
    Vec2 push;   // from where the motion alone would have put it to `center`
    WallContact contacts[MOVE_MAX_CONTACTS]; // the walls that pushed; a touch or graze never does
    int contact_count;
} Move;

// Moves a body by any distance and pushes it out of the walls, so that it slides along them. It
// never crosses a wall, snags on a seam or ends inside one; a gap of just its own width lets it
// through. A body that starts inside (its door has closed) leaves by the shortest way that is free,
// and stays put when there is none.
Move walls_move(const WallFilter *filter, const Shape *body, Vec2 motion);

// Removes from a velocity only the parts that point into the walls that were met.
Vec2 move_slide(const Move *move, Vec2 velocity);

// Where `motion` is blocked only by a corner that the body clips by at most `max_clip`, the
// sideways offset that clears it. Otherwise zero.
Vec2 walls_corner_nudge(const WallFilter *filter, const Shape *body, Vec2 motion, float max_clip);

// True when the shape is in a wall by more than a touch.
bool walls_overlap(const WallFilter *filter, const Shape *shape);

// The first wall on the way, or -1. `hit` may be NULL. Long paths walk the grid cell by cell.
int walls_raycast(const WallFilter *filter, Vec2 from, Vec2 to, Hit *hit);

// The same for a shape. As in walls_move, a touch or graze does not block.
int walls_sweep(const WallFilter *filter, const Shape *shape, Vec2 motion, Hit *hit);

// The other way round: whether a wall that moves by `motion` runs into a shape that stands still.
// The hit's normal is the shape's way out. A graze does not count, and nor does a shape that lies
// buried in the wall already.
bool wall_runs_into(const Shape *wall, Vec2 motion, const Shape *shape, Hit *hit);
