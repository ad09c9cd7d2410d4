// The simulation announces what happens to a ship, and its effects answer. They run at once, except
// that a cue from a shot or a blast waits for the start of the next tick: by then this tick's
// shots and blasts have been tested, and new ones would be missed.
#pragma once

#include "sim/contact/body.h"

void cues_create(World *world);
void cues_free(World *world);

// How many of the world's effect timers belong to the players before this one.
int cues_timers_before(const World *world, int player);

// Runs the cues that have waited, and those of the clock.
void cues_begin_tick(World *world);

// From now until the next tick, cues wait.
void cues_hold(World *world);

// Each does nothing for NO_PLAYER. The first is at the ship, along its aim.
void cue_at_ship(World *world, Cue cue, int player);
void cue_at(World *world, Cue cue, int player, Vec2 position, Vec2 direction);
void cue_about(World *world, Cue cue, int player, BodyRef target, Vec2 direction);
void cue_of_kill(World *world, Cue cue, int player, const Enemy *enemy); // before the chain grows

// Call on each tick for which a trick carries this body. Every few of them are a `trail`.
void cue_trail(World *world, int player, const Body *body);

// The player has fired, dashed or pulsed, which lets a new chain of effects begin.
static inline void cues_note_action(Player *player) {
    player->chain = 0;
}

// Takes that many from the shots that the ship's effects may fire in this tick, if they are left.
bool cues_allow_shots(World *world, int player, int count);
