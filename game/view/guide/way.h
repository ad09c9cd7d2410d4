// The way from the ship to a target, or to the first teleporter on the way there.
#pragma once

#include "view/guide/survey.h"

enum { MAX_TRAIL = 12 };

typedef struct {
    LIST(Vec2) points;   // a node apart
    LIST(float) lengths; // from each point to the end
    int passed;          // the one that the ship was last nearest to
    bool ends_at_pad;
} Way;

// The next stretch of a route, pulled straight. The ship is its first point.
typedef struct {
    Vec2 points[MAX_TRAIL];
    int count;
    float beyond; // the length of the route after its last point
} Trail;

// Takes the survey's way to a node. NO_NODE leaves the route empty.
void way_trace(Way *way, const Survey *survey, const Chart *chart, const World *world, int node);

// Returns false when the ship has strayed, so that the route should be found again. The trail is
// then left empty if a wall lies between them.
bool way_follow(Way *way, const Chart *chart, Vec2 ship, Trail *trail);
