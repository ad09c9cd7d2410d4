// Why a level cannot be won, as a chain: the exit is out of reach, because a gate stays shut,
// because its plate cannot be held down.
#pragma once

#include "level/level.h"

// Keyframes store these numbers, so new values go last.
typedef enum {
    SNAG_NONE,
    SNAG_OUT_OF_REACH,
    SNAG_WALLED_OFF,
    SNAG_DEAD_END,
    SNAG_STAYS_SHUT,
    SNAG_CLOSED_FOR_GOOD,
    SNAG_SHUTS_TOO_SOON,
    SNAG_NO_KEY,
    SNAG_PLATE_NOT_HELD,
    SNAG_PLUGGED,
    SNAG_CURRENT,
    SNAG_CRACKED_WALL,
    SNAG_TELEPORTER_IN_THE_WAY,
    SNAG_MACHINE_STOPPED,
    SNAG_OUT_OF_SHOT,
    SNAG_ARMOURED,
    SNAG_NEVER_SPENT,
    SNAG_WAVE_STOPPED,
    SNAG_WAVE_NEVER_COMES,
    SNAG_COUNTER,
    SNAG_TRIGGER_NEVER_FIRES,
    SNAG_LOSES_FIRST,
    SNAG_NOTHING_WINS,
    SNAG_WRONG_WAY,
    SNAG_NOT_AT_ONCE,
    SNAG_TOO_LATE,
    SNAG_SENT_BACK,
    SNAG_PLATED,
    SNAG_COUNT
} SnagSort;

extern const char *const SNAG_NAMES[SNAG_COUNT]; // as in JSON and the language files

// One link of the chain. Each index is -1 where it does not apply.
typedef struct {
    SnagSort sort;
    int object, trigger, name;
} Snag;

enum { MAX_SNAGS = 8 };

typedef struct {
    Snag snags[MAX_SNAGS]; // from the goal to the root cause
    int count;
} Impasse;

static inline Snag impasse_root(const Impasse *impasse) {
    return impasse->count > 0 ? impasse->snags[impasse->count - 1] : (Snag){SNAG_NONE, -1, -1, -1};
}

// The line of the file that a snag is about, or 0.
int snag_line(const Level *level, Snag snag);

// Adds a clause such as "the gate on line 4 stays shut". Any indices are safe.
void snag_describe(const Level *level, Snag snag, Text *out);

// Adds the clauses from `first` on, joined by "because".
void impasse_describe(const Level *level, const Impasse *impasse, int first, Text *out);

// What might get a player past the snag after all, or NULL.
const char *snag_loophole(SnagSort sort);
