// Chooses which of a need's targets to make for, and from where.
#pragma once

#include "view/guide/need.h"
#include "view/guide/survey.h"

typedef struct {
    Target target;
    int node; // from which the errand can be done, or NO_NODE when the survey has reached none
    int cost;
} Approach;

// `targets` is not empty. With none in reach, it gives the one that is nearest to the leading ship.
Approach approach_best(const Survey *survey, const Chart *chart, const World *world,
                       const Targets *targets);

// The index of the target that is nearest to a point.
int targets_nearest(const Targets *targets, Vec2 point);
