// Where to fly while fighting: circling at the weapon's range, round to the side that is open,
// clear of crowds and corners, or to the run-up for a slam.
#pragma once

#include "bot/combat/target.h"

// Zero is ready.
typedef struct {
    Vec2 heading;
    int next_choice; // a tick
    bool lining_up;  // for a slam
} Footwork;

// `impatient` closes in on a target that has not been hurt for a while.
Vec2 footwork_steer(Footwork *footwork, const Situation *now, AimTarget target, bool impatient);
