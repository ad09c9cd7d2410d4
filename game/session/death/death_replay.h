// Plays the last seconds of a lost level again, ever more slowly, and stops at the contact. It has
// a world of its own, so watching changes nothing in the session.
//
//     while (!death_replay_prepare(replay)) {}
//     for each frame:
//         death_replay_advance(replay, seconds);
//         while (death_replay_next_tick(replay))
//             play the events of its world
//         draw its world, at death_replay_between_ticks
#pragma once

#include "replay/rewind.h"
#include "session/death/trace.h"

typedef struct DeathReplay DeathReplay;

// `lost` gives the level, definitions and setup. They and the clip must outlive the replay.
DeathReplay *death_replay_create(const World *lost, const Clip *clip, const Defeat *defeat);
void death_replay_free(DeathReplay *replay);

// The clip is played twice unseen: once to find the culprit, and once to follow it. Each call does
// one tick of that, and returns true once all is done. Only then may the functions below be called.
bool death_replay_prepare(DeathReplay *replay);

void death_replay_restart(DeathReplay *replay);
void death_replay_advance(DeathReplay *replay, float seconds);

// Runs a tick and returns true while one is due.
bool death_replay_next_tick(DeathReplay *replay);

const World *death_replay_world(const DeathReplay *replay);
const DeathTrace *death_replay_trace(const DeathReplay *replay);

float death_replay_time(const DeathReplay *replay); // in ticks, from 0 to the trace's length
float death_replay_between_ticks(const DeathReplay *replay);
bool death_replay_is_held(const DeathReplay *replay); // it has reached the contact
