// The part of a level that the ships have seen, for modes whose map is found by flying. It only
// reads the world.
#pragma once

#include "view/places/secrecy.h"

// A zeroed one has seen nothing.
typedef struct {
    int width, height;
    bool *seen;      // by tile; only floor is ever seen
    Aabb bounds;     // of those tiles
    int since_news;  // ticks since a ship last saw new floor
    float need_help; // rises from 0 to 1 when that was a while ago
} Explored;

void explored_free(Explored *explored);

// Call for a new world, and after each tick. A ship sees the floor that is on its screen and joined
// to its own there. `secrecy` may be NULL.
void explored_follow(Explored *explored, const World *world, const Secrecy *secrecy);

// These four take NULL for a map that is given whole.
bool explored_has_tile(const Explored *explored, int x, int y);
bool explored_has(const Explored *explored, Vec2 point);
bool explored_has_shape(const Explored *explored, const Shape *shape); // any tile under it

// A rect cut down to its seen tiles, of which it must have one. A circle stays whole.
Shape explored_part(const Explored *explored, const Shape *shape);

// Finds the next run of seen tiles in row `y`, from `*x` on, and moves `*x` past it.
bool explored_next_run(const Explored *explored, int y, int *x, Aabb *run);

// The unseen floor tiles of `shown` that lie beside a seen tile, where the map goes on. Returns how
// many there are.
int explored_openings(const Explored *explored, const Level *shown, int x, int y, Aabb tiles[4]);
