// How often each of a level's waves can come, judged from its triggers alone.
#pragma once

#include "level/level.h"

enum { STREAM_TICKS = 7 }; // between the copies of one object, unless they come together

static inline int stream_ticks(const LevelObject *object) {
    return object->together ? 1 : STREAM_TICKS;
}

typedef struct {
    int comings;
    int ticks;    // how long its copies can go on spawning, or 0 for as long as they take
    bool endless; // a trigger repeats it, and neither the clock nor a timed `stop` ends that
    bool watched; // a trigger waits for the death of what has this name
} WavePlan;

// One for each of the level's names; free() the result. An endless wave is counted as often as it
// comes in `horizon` ticks.
WavePlan *wave_plans(const Level *level, int horizon);

// Each extra ship adds a third to a wave, and to a boss's minions.
static inline int count_for_party(int count, int players) {
    return count + count * (players - 1) / 3;
}

// How many copies of an enemy its wave brings after it has come `earlier` times.
int wave_copies(const Defs *defs, const LevelObject *enemy, int earlier, int players);

// The same for all of the wave's comings together. It may be a little too high.
double wave_copies_in_all(const Defs *defs, const LevelObject *enemy, WavePlan plan, int players);

// The most copies of one object that can be waiting to spawn: over a day's worth.
enum { WAITING_LIMIT = 1000000 };
