// Classifies enemies for the bot, by what can hurt and move them.
#pragma once

#include "sim/query.h"

// Present, and not a hulk.
static inline bool enemy_is_living(const Enemy *enemy) {
    return enemy_is_present(enemy) && !enemy_is_hulk(enemy);
}

// True for one that is light enough for a dash to send it flying.
bool enemy_is_light(const World *world, const Enemy *enemy);

// True when a dash from there would meet its spikes, or could once it has turned a little.
bool enemy_bristles_at(const World *world, const Enemy *enemy, Vec2 from);

// True while plating covers all of it, so that shots do nothing.
bool enemy_needs_slam(const World *world, const Enemy *enemy);

// True when it needs a slam and cannot be shoved, so that something must be slammed into it. One
// that is chained does not, since no slam hurts it until its anchor has gone.
bool enemy_needs_missile(const World *world, const Enemy *enemy);
