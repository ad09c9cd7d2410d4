// Points, the multiplier and the other tallies. All of them stop once the level is decided.
#pragma once

#include "sim/world.h"

static inline bool score_is_open(const World *world) {
    return world->progress.outcome == OUTCOME_UNFINISHED;
}

// Adds points times the multiplier, and returns them.
int score_add(World *world, int points);

// A slam kill is worth double, raises the multiplier and gives `player` a dash back. An enemy that
// no longer pays gives only the dash.
void score_kill(World *world, const Enemy *enemy, int player, bool slammed);

void score_graze(World *world, const BulletInfo *bullet);
void score_hurt(World *world, int damage);
void score_update(World *world);
