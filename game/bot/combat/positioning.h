// Chooses where to fly during a fight. The ship circles its target at the weapon's range, moves to
// the target's unarmoured side, avoids crowds and corners, or goes to the run-up for a slam.
#pragma once

#include "bot/combat/target.h"

// A zeroed struct is ready to use.
typedef struct {
    Vec2 heading;
    int next_choice; // a tick
    bool lining_up;  // for a slam
} Positioning;

// Returns the desired move. With `close_in` the ship closes in, which is meant for a target that
// has not been hurt for a while.
Vec2 positioning_steer(Positioning *positioning, const BotContext *context, AimTarget target,
                       bool close_in);
