// A path over the navigation grid. Following it cuts corners wherever the ship has room.
#pragma once

#include "bot/navigation/flood.h"

// A zeroed route is empty. The points are in reverse order: the first is the destination.
typedef struct {
    LIST(Vec2) points;
    int next;  // the point that the ship is flying to
    bool lost; // the ship has no straight line back to the route

    // A route through teleporters ends at the first.
    bool jumps;
    Shape pad;
    int points_beyond;
} Route;

void route_free(Route *route);

// Sets the route to the flood's path to a cell that it has reached.
void route_trace(Route *route, const Flood *flood, NavGrid *grid, int cell);

// The point to fly toward from here.
Vec2 route_follow(Route *route, const NavGrid *grid, Vec2 position);

bool route_is_on_last_leg(const Route *route); // never before a teleporter
float route_length_left(const Route *route);

// The point that many after the next one, or the destination.
Vec2 route_ahead(const Route *route, int points);
