// The little that animation must remember from tick to tick: which way each hull has swung, and who
// has just fired or been slammed. All else is read from the world as it is drawn.
#pragma once

#include "sim/query.h"

enum { MAX_JOLTS = 48 };

typedef enum { JOLT_ENEMY_SLAM, JOLT_OBSTACLE_SLAM, JOLT_RECOIL } JoltType;

typedef struct {
    JoltType type;
    Handle handle;
    Vec2 normal;
    int left; // ticks
} Jolt;

// Zero has every hull facing right and nothing jolted.
typedef struct {
    float hulls[MAX_PLAYERS], previous_hulls[MAX_PLAYERS]; // degrees
    Jolt jolts[MAX_JOLTS];
    int jolt_count;
} Motion;

void motion_reset(Motion *motion, const World *world);
void motion_tick(Motion *motion, const World *world);

float motion_hull(const Motion *motion, int player, float between_ticks);

// Along the jolt's normal: of length 1 as it happens, dying away to zero.
Vec2 motion_jolt(const Motion *motion, JoltType type, Handle handle);
