// The little that animation must remember from tick to tick: which way each hull has swung, and who
// has just fired or been slammed. All else is read from the world as it is drawn.
#pragma once

#include "sim/query.h"

enum { MAX_REACTIONS = 48 };

typedef enum { REACTION_ENEMY_SLAM, REACTION_OBSTACLE_SLAM, REACTION_RECOIL } ReactionType;

typedef struct {
    ReactionType type;
    Handle handle;
    Vec2 normal;
    int left; // ticks
} Reaction;

// Zero has every hull facing right and nothing jolted.
typedef struct {
    float hulls[MAX_PLAYERS], previous_hulls[MAX_PLAYERS]; // degrees
    Reaction reactions[MAX_REACTIONS];
    int reaction_count;
} Animation;

void animation_reset(Animation *animation, const World *world);
void animation_tick(Animation *animation, const World *world);

float animation_hull(const Animation *animation, int player, float between_ticks);

// Along the jolt's normal: of length 1 as it happens, dying away to zero.
Vec2 animation_reaction(const Animation *animation, ReactionType type, Handle handle);
