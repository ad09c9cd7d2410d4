// The interpreter of the attack language in content/attack/. Its whole state is an enemy's `state`,
// `timer`, `volley` and `phase`, so snapshots, rewind and replays need nothing more.
#pragma once

#include "sim/enemies/tactics.h"

// All enemies together do at most this much in a tick. A term or a step counts 1, and so does each
// bullet. Past it, steps are skipped and no attack starts.
enum { TICK_ATTACK_WORK = 1000000 };

// What formulas and steps can see.
typedef struct {
    World *world;
    Enemy *enemy;
    const PhaseDef *phase;
    const EnemyTarget *target;
    int tick;               // of the wind-up or the attack, from 0
    int round, outer_round; // of the loops around the step
    bool lined_up;          // as the move of that name found in this tick
} Fight;

// evaluate.c
float formula_value(const Fight *fight, Formula formula);
float formula_value_or(const Fight *fight, Formula formula, float otherwise);
int formula_ticks(const Fight *fight, Formula seconds);
float step_parameter(const Fight *fight, const Step *step, StepParam which, float otherwise);

// Counts work against the tick's limit. False once that is reached.
static inline bool fight_spend(const Fight *fight, int work) {
    int *spent = &fight->world->scratch.attack_work;
    *spent = min_int(*spent + work, TICK_ATTACK_WORK);
    return *spent < TICK_ATTACK_WORK;
}

// timeline.c. A list is run once for each tick, and does what is due at `fight->tick`. Its `every`
// loops have ended where `last` is set.
int steps_length(const Fight *fight, StepId first);
void steps_run(const Fight *fight, StepId first, bool last);

// deeds.c
void step_perform(const Fight *fight, const Step *step);

// stance.c: moves and turns the enemy for one tick.
void stance_apply(Fight *fight, const Stance *stance, bool may_turn);

// cycle.c: one tick of an enemy that can act.
void fight_update(World *world, Enemy *enemy, const EnemyTarget *target);

// Runs the `on_death` steps of an enemy that is being killed.
void fight_on_death(World *world, Enemy *enemy);
