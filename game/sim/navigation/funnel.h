// Makes a course out of a search. The search gives a row of portals, and the funnel algorithm pulls
// the way through them taut.
#pragma once

#include "sim/navigation/course.h"
#include "sim/navigation/search.h"

typedef struct {
    Vec2 position, velocity;
    float
        berth; // the share of the room beside a corner that it keeps between itself and the corner
} Traveller;

// The way toward the nearest goal. False, with an empty course, when there is none.
bool funnel_course(Search *search, Traveller traveller, Course *course);
