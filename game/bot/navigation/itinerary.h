// An itinerary takes the ship past the walls that follow paths. It says where to be at each moment,
// waits and steps aside included, and comes from a search over both place and time.
#pragma once

#include "bot/navigation/route.h"

// A zeroed one is empty.
typedef struct {
    LIST(Vec2) stops; // one for each step of time, the last first
    int start;        // the tick of the first
    float step_ticks;
} Itinerary;

void itinerary_free(Itinerary *itinerary);

// The first of the route's next few points that such a wall sweeps, or -1.
int itinerary_first_swept_point(const Route *route, const NavGrid *grid);

// Plans from `from` to the end of the swept stretch that begins at the route's point `first`, for a
// ship of this speed. False, with the itinerary empty, when no timing gets it there.
bool itinerary_plan(Itinerary *itinerary, const World *world, NavGrid *grid, const Route *route,
                    int first, Vec2 from, float speed);

bool itinerary_is_running(const Itinerary *itinerary, int tick);
Vec2 itinerary_place_at(const Itinerary *itinerary, int tick);
