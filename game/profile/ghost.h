// A ghost is what is kept of a run of one level: the first ship's place and the score, a few times
// a second. It only reads the world.
#pragma once

#include "sim/world.h"

enum {
    GHOST_STEP = 4, // ticks from one sample to the next
    GHOST_MAX_SAMPLES = 30 * 60 * TICKS_PER_SECOND / GHOST_STEP,
};

typedef struct {
    Vec2 at;
    int score;
} GhostSample;

// Zero is empty.
typedef struct {
    LIST(GhostSample) samples;             // from tick 0 until the outcome
    int score;                             // at the end, with the bonuses
    char name[NAME_SIZE], ship[NAME_SIZE]; // of a rival; the name is empty for one's own best
} Ghost;

void ghost_free(Ghost *ghost);

// Call before the first tick, and after every tick and rewind.
void ghost_follow(Ghost *ghost, const World *world);

// How many points `run` is ahead of `best` at its last sample. Neither may be empty.
int ghost_lead(const Ghost *run, const Ghost *best);

typedef struct {
    Vec2 at;
    float degrees;
} GhostPose;

// False once the ghost has ended.
bool ghost_pose(const Ghost *ghost, float tick, GhostPose *pose);
