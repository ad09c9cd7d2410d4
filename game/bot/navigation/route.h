// A way through the terrain, and the steering that follows it in smooth lines.
#pragma once

#include "bot/navigation/flood.h"

// Zero is empty. The points run backward: the first is the destination.
typedef struct {
    LIST(Vec2) points;
    int next;  // the point that it makes for
    bool lost; // the ship is out of sight of the route
} Route;

void route_free(Route *route);

// The flood's way to a cell that it has reached.
void route_trace(Route *route, const Flood *flood, Terrain *terrain, int cell);

// The point to fly toward from here.
Vec2 route_follow(Route *route, const Terrain *terrain, Vec2 position);

bool route_is_on_last_leg(const Route *route);
float route_length_left(const Route *route);

// The point that many after the next one, or the destination.
Vec2 route_ahead(const Route *route, int points);
