// Dashing into an enemy so that it flies into a wall, a pit or another enemy.
#pragma once

#include "bot/situation.h"

// The way to dash for a slam right now, or zero. `quarry` is the slot of an enemy that is worth it
// even if it is only for practice, or -1. To `dislodge` that one, any shove will do.
Vec2 slam_find(const Situation *now, int quarry, bool dislodge);

// Where to stand to slam this enemy. False when it cannot be shoved, or nothing is behind it.
bool slam_find_run_up(const Situation *now, const Enemy *enemy, Vec2 *run_up);
