// A boss fights by going through a list of attacks, one list for each phase. Every attack is
// telegraphed, runs for a set time, and is followed by a pause in which the boss moves.
// `volley` counts the attacks begun in this phase.
#pragma once

#include "sim/enemies/bosses/boss.h"
#include "sim/enemies/tactics.h"

// One tick of a boss's turn.
typedef struct {
    World *world;
    Enemy *boss;
    const EnemyTarget *target;
    int tick; // of the wind-up or the attack, from 0
} AttackContext;

typedef void AttackFunction(const AttackContext *context);

typedef struct {
    int ticks;
    AttackFunction *run;
    AttackFunction *wind_up; // NULL when the boss only halts and turns
    int extra_windup;        // ticks on top of the definition's
} Attack;

enum { MAX_ATTACKS = 6 };

typedef struct {
    const Attack *phases[BOSS_PHASES][MAX_ATTACKS]; // a NULL ends a list
    AttackFunction *roam;                           // between attacks
} BossAttacks;

// Returns the attack that is winding up or running, or NULL.
const Attack *attacks_run(const BossAttacks *attacks, World *world, Enemy *boss,
                          const EnemyTarget *target);

static inline bool attack_every(const AttackContext *context, int ticks) {
    return context->tick % ticks == 0;
}

// 1 and -1 by turns, changing every so many ticks.
static inline float attack_sway(const AttackContext *context, int ticks) {
    return context->tick / ticks % 2 ? -1.0f : 1.0f;
}

// 1 and -1 by turns, changing with each attack, so that a pattern does not always turn one way.
static inline float attack_handedness(const AttackContext *context) {
    return (context->boss->volley + context->boss->side) & 2 ? -1.0f : 1.0f;
}

// From the boss's centre to one of its parts; zero when its definition has no such part.
Vec2 attack_part(const AttackContext *context, int part);

// The degrees from that offset to the target.
float attack_aim(const AttackContext *context, Vec2 offset);

void attack_fire(const AttackContext *context, Volley volley);

// Spreads the volley's bullets evenly around, and leaves `gap` of them out at its `degrees`.
void attack_ring(const AttackContext *context, Volley volley, int gap);

// Lobs a shell at the spot, or short of it where a wall is in the way.
void attack_lob(const AttackContext *context, Vec2 spot, float radius, int ticks);

// Calls its `spawns` to a circle around it, until it has `count` of them.
void attack_summon(const AttackContext *context, int count, float radius);

// Halts, and turns toward the target at a share of its usual rate.
void attack_track(const AttackContext *context, float share);
