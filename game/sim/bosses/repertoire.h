// A boss fights by going through a list of attacks, one list for each phase. Every attack is
// telegraphed, runs for a set time, and is followed by a pause in which the boss moves.
// `volley` counts the attacks begun in this phase. `mark` is zero, except where a rush will end.
#pragma once

#include "sim/boss.h"
#include "sim/enemies/tactics.h"

// One tick of a boss's turn.
typedef struct {
    World *world;
    Enemy *boss;
    const Target *target;
    int tick; // of the wind-up or the attack, from 0
} Beat;

typedef void Act(const Beat *beat);

typedef struct {
    int ticks;
    Act *run;
    Act *wind_up;     // NULL when the boss only halts and turns
    int extra_windup; // ticks on top of the definition's
} Attack;

enum { MAX_ATTACKS = 6 };

typedef struct {
    const Attack *phases[BOSS_PHASES][MAX_ATTACKS]; // a NULL ends a list
    Act *roam;                                      // between attacks
} Repertoire;

// Returns the attack that is winding up or running, or NULL.
const Attack *repertoire_perform(const Repertoire *repertoire, World *world, Enemy *boss,
                                 const Target *target);

static inline bool beat_every(const Beat *beat, int ticks) {
    return beat->tick % ticks == 0;
}

// 1 and -1 by turns, changing every so many ticks.
static inline float beat_sway(const Beat *beat, int ticks) {
    return beat->tick / ticks % 2 ? -1.0f : 1.0f;
}

// 1 and -1 by turns, changing with each attack, so that a pattern does not always turn one way.
static inline float beat_handedness(const Beat *beat) {
    return (beat->boss->volley + beat->boss->side) & 2 ? -1.0f : 1.0f;
}

// From the boss's centre to one of its parts; zero when its definition has no such part.
Vec2 beat_part(const Beat *beat, int part);

// The degrees from that offset to the target.
float beat_aim(const Beat *beat, Vec2 offset);

void beat_fire(const Beat *beat, Volley volley);

// Spreads the volley's bullets evenly around, and leaves `gap` of them out at its `degrees`.
void beat_ring(const Beat *beat, Volley volley, int gap);

// Lobs a shell at the spot, or short of it where a wall is in the way.
void beat_lob(const Beat *beat, Vec2 spot, float radius, int ticks);

// Calls its `spawns` to a circle around it, until it has `count` of them.
void beat_summon(const Beat *beat, int count, float radius);

// Halts, and turns toward the target at a share of its usual rate.
void beat_track(const Beat *beat, float share);
