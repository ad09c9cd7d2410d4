// A boss with `pushout` ends in a pit. In its last phase a shove can take it over the edge, and
// while there is a pit to shove it into, nothing else finishes it.
#pragma once

#include "sim/contact/body.h"

enum { BOSS_FALL_TICKS = 5 * TICKS_PER_SECOND };

// True in the phase in which it can fall.
bool pushout_has_begun(const World *world, const Enemy *boss);

// The nearest pit that is wide enough for it, and that a straight shove would take it to. NULL when
// there is none, or it cannot fall yet.
const Obstacle *pushout_pit(const World *world, const Enemy *boss);

// The same, but for walls that will soon be gone. Or else one that is in line with where the level
// placed the boss, if the way back there is open, so that a crooked shove does not let it die in a
// corner.
const Obstacle *pushout_awaited_pit(const World *world, const Enemy *boss);

// Where its centre would be once its whole body is over the pit.
Vec2 pushout_goal(const Enemy *boss, const Obstacle *pit);

// The health that no damage takes from it.
float pushout_least_health(const World *world, const Enemy *boss);

// Its centre is over the pit.
void pushout_over_pit(World *world, Enemy *boss, const Obstacle *pit);

// Each tick of its fall.
void pushout_update_fall(World *world, Enemy *boss);
