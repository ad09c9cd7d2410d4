// This module keeps the animation state that lasts between ticks: the angle of each ship's hull,
// and the reactions of bodies that have just fired (recoil) or been slammed (squash). Everything
// else is read from the world when it is drawn.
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

// When zeroed, every hull faces right and there are no reactions.
typedef struct {
    float hulls[MAX_PLAYERS], previous_hulls[MAX_PLAYERS]; // degrees
    Reaction reactions[MAX_REACTIONS];
    int reaction_count;
} Animation;

void animation_reset(Animation *animation, const World *world);
void animation_tick(Animation *animation, const World *world);

float animation_hull(const Animation *animation, int player, float between_ticks);

// Returns the reaction's normal, whose length decays from 1 to 0. Zero when there is none.
Vec2 animation_reaction(const Animation *animation, ReactionType type, Handle handle);
