// A stroke is a use of the dash or the pulse button. A level may limit them, and measure an attempt
// for a medal: see level/challenge.h.
#pragma once

#include "sim/world.h"

static inline int strokes_taken(const Progress *progress) {
    return progress->dashes + progress->pulses;
}

static inline bool strokes_are_spent(const World *world) {
    const int limit = world->level->challenge.strokes;
    return limit > 0 && strokes_taken(&world->progress) >= limit;
}

// The attempt so far, in the units of the level's metric.
int attempt_result(const Level *level, const Progress *progress);

// Only a win has one.
Medal attempt_medal(const Level *level, const Progress *progress);

// Ends an attempt whose last stroke has played out.
void strokes_update(World *world);
