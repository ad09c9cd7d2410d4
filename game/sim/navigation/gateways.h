// Reads a body's way out of a search, as the row of openings that it must go through.
#pragma once

#include "sim/navigation/search.h"

#define AMPLE_ROOM 1000.0f

enum { MAX_GATEWAYS = 32 };

// The part of a portal that the body may use, as it sees it on the way to the goal.
typedef struct {
    Vec2 left, right;
    float spare; // the room that it has to swing wide here; 0 when it must hit the very spot
} Gateway;

// The search must have reached the start. The last gateway is a point: the goal, or a place on the
// way there if that is far. Returns how many.
int gateways_list(Search *search, MeshPoint start, Vec2 velocity, Gateway gateways[MAX_GATEWAYS]);
