// A boss fights by going through a list of attacks, one list for each phase. Every attack is
// telegraphed, runs for a set time, and is followed by a pause in which the boss moves.
// `volley` counts the attacks begun in this phase.
#pragma once

#include "sim/enemies/bosses/boss.h"
#include "sim/enemies/tactics.h"

// What an attack function is given on each tick.
typedef struct {
    World *world;
    Enemy *boss;
    const EnemyTarget *target;
    int tick; // of the wind-up or the attack, from 0
} BossFight;

typedef void AttackFunction(const BossFight *fight);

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
const Attack *boss_run_attacks(const BossAttacks *attacks, World *world, Enemy *boss,
                               const EnemyTarget *target);

static inline bool every_ticks(const BossFight *fight, int ticks) {
    return fight->tick % ticks == 0;
}

// Alternates between 1 and -1 every so many ticks.
static inline float alternating_sign(const BossFight *fight, int ticks) {
    return fight->tick / ticks % 2 ? -1.0f : 1.0f;
}

// 1 or -1, changing from attack to attack, so that a pattern does not always turn the same way.
static inline float spin_direction(const BossFight *fight) {
    return (fight->boss->volley + fight->boss->side) & 2 ? -1.0f : 1.0f;
}

// From the boss's centre to one of its parts; zero when its definition has no such part.
Vec2 boss_part_offset(const BossFight *fight, int part);

// The angle to the target, in degrees, from this offset from the boss's centre.
float boss_aim_from(const BossFight *fight, Vec2 offset);

void boss_fire(const BossFight *fight, Volley volley);

// Spreads the volley's bullets evenly around, and leaves `gap` of them out at its `degrees`.
void boss_fire_ring(const BossFight *fight, Volley volley, int gap);

// Lobs a shell at the spot, or short of it where a wall is in the way.
void boss_lob(const BossFight *fight, Vec2 spot, float radius, int ticks);

// Spawns minions of the definition's `spawns` kind on a circle around the boss, until it has
// `count`.
void boss_summon(const BossFight *fight, int count, float radius);

// Halts, and turns toward the target at a share of its usual rate.
void boss_track_target(const BossFight *fight, float share);
