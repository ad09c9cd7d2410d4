// Points, the multiplier and the other tallies. All of them stop once the level is decided.
#pragma once

#include "sim/world.h"

static inline bool score_is_open(const World *world) {
    return world->progress.outcome == OUTCOME_UNFINISHED;
}

// Adds points times the multiplier, and returns them.
int score_add(World *world, int points);

// The slam kills that take the multiplier to its next number. It is one at first, and one more for
// each ten.
static inline int score_steps_needed(const World *world) {
    return 1 + world->progress.multiplier / 10;
}

// A slam kill is worth double, adds to the chain and the multiplier, and feeds `player`. An enemy
// that no longer pays only feeds.
void score_kill(World *world, const Enemy *enemy, int player, bool slammed);

void score_graze(World *world, const BulletInfo *bullet);
void score_hurt(World *world, int damage);
void score_dealt(World *world, const EnemyDef *def, Dealt dealt, float health);
void score_update(World *world);

// As the level is decided: pays the chain that is under way, and the bonuses of a win.
void score_settle(World *world, Outcome outcome);
