// The enemies that generated levels use. Each level has a small cast, so that it has a character of
// its own and a crowded screen can be read.
#pragma once

#include "base/math/rng.h"
#include "level/generate/stock_themes.h"

typedef enum {
    JOB_CROWD,  // makes up a pack
    JOB_LEADER, // lands among a pack, and changes how that is best broken
    JOB_ESCORT, // lands across the room from a pack
    JOB_POST,   // does not move
    JOB_COUNT
} EnemyJob;

typedef struct {
    const char *name;
    EnemyJob job;
    int share; // how many come, in hundredths of a pack of chasers
    int least; // and how many at the least
    int from_depth;
    StockTheme home; // where it is most common
    bool slows;      // a leader that must be dealt with before its pack, so it comes seldom
} RosterEntry;

// A job's entry is NULL while the depth has no enemy for it.
typedef struct {
    const RosterEntry *chaser; // every level's plain crowd
    const RosterEntry *turret;
    const RosterEntry *by_job[JOB_COUNT];
    const RosterEntry *second_escort;
    const RosterEntry *rank;  // fills the deeper levels with slow bullets
    const RosterEntry *thorn; // stands among their packs, and punishes a blind dash
} EnemyCast;

typedef struct {
    const char *english, *japanese;
} Phrase;

// What an elite level ends with: a small plated boss.
typedef struct {
    const char *kind;
    Phrase name, warning;
} Champion;

// The champions go round with the depth, from one that the seed picks.
const Champion *roster_champion(uint64_t seed, int depth);

const char *roster_weapon(Rng *rng, int depth);

// A kind is always cast at the depth where it first appears.
EnemyCast roster_cast(Rng *rng, int depth, StockTheme theme);
