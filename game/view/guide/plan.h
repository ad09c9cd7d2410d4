// Works back from the level's goal to the next thing to do. When a barrier is in the way it asks
// what opens that, when a wave has not come it asks what brings it, and so on.
#pragma once

#include "view/guide/approach.h"

// A zeroed one says that nothing was found.
typedef struct {
    Need need;
    Approach approach; // unless the need has no target
    int barriers;      // how many it is a step toward opening
    int triggers;      // how many have to fire in turn before the nearest of those opens
    bool by_pulse;     // what it waits for is a pulse, which has no place of its own
} Task;

typedef struct {
    Task next;    // toward the goal
    Task unlock;  // toward opening the barrier that was asked about
    Task astray;  // the first that was wanted, and whose targets are out of reach
    int dead_end; // the slot of the first barrier for which no way to open it was found
} Plan;

// `barrier` is a slot, or NO_SLOT.
Plan plan_make(const Survey *survey, const Chart *chart, const World *world, int barrier);
