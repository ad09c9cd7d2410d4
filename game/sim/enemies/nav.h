// A navigation grid. Its points are half a tile apart, and a point is free when a ship fits there.
// A breadth-first flood from the sources gives each point its distance. The flood runs only as far
// as the queries need. Results do not depend on earlier queries, so a restored world gets the same
// ones.
#pragma once

#include "collision/walls.h"

enum { NAV_MAX_SOURCES = 16 };

typedef struct Nav Nav;

// `walls` must outlive it. Only those that block walkers count.
Nav *nav_create(Vec2 world_size, const Wall *walls, int wall_count);
void nav_free(Nav *nav);

// Both are cheap when nothing has changed.
void nav_set_absent(Nav *nav, const bool *absent);
void nav_set_sources(Nav *nav, const Aabb *sources, int count);

// True when some point in or next to `area` leads to a source.
bool nav_reaches(Nav *nav, Aabb area);

// The unit direction to go from here, or zero when there is no way or it is already there.
Vec2 nav_direction(Nav *nav, Vec2 position);
