// Runs the rows of SHOT_RULES for one group of shots. Each shot is swept along its path, and meets
// what lies there in the order of time.
#pragma once

#include "sim/rules.h"

// A hit on a shot's path. The hits of one shot form a linked list, earliest first.
typedef struct {
    SweptPair pair;
    int row;
    int next; // an index plus one, or 0
} QueuedHit;

typedef struct {
    SweptPair *pairs;
    LIST(QueuedHit) hits;
    int *first_hit; // by shot, like `next`
} ShotBuffers;

ShotBuffers shot_buffers_create(const World *world);
void shot_buffers_free(ShotBuffers *buffers);

typedef struct {
    const ShotRule *rules; // all of the same shots
    PassStats *stats;      // written for each
    int count;
} ShotRows;

// Bullets are then moved on.
void shot_pass(World *world, ShotRows rows, ShotBuffers *buffers);
