// This module keeps the animation state that lasts between ticks: the angle of each ship's hull,
// and the reactions of bodies that have just fired (recoil) or been slammed (squash). Everything
// else is read from the world when it is drawn.
#pragma once

#include "collision/grid.h"
#include "sim/query.h"

typedef enum {
    REACTION_ENEMY_SLAM,
    REACTION_OBSTACLE_SLAM,
    REACTION_RECOIL,
    REACTION_TYPE_COUNT
} ReactionType;

typedef struct {
    Handle handle;
    Vec2 normal;
    int ends; // on this tick of the animation
} Reaction;

// When zeroed, every hull faces right and there are no reactions.
typedef struct {
    float hulls[MAX_PLAYERS], previous_hulls[MAX_PLAYERS]; // degrees
    int tick;
    LIST(Reaction) reactions[REACTION_TYPE_COUNT]; // by slot, up to the last that has had one
    Grid *events;                                  // the places of this tick's causes
} Animation;

void animation_free(Animation *animation);
void animation_reset(Animation *animation, const World *world);

// Only events within `near` cause reactions.
void animation_tick(Animation *animation, const World *world, Aabb near);

float animation_hull(const Animation *animation, int player, float between_ticks);

// Returns the reaction's normal, whose length decays from 1 to 0. Zero when there is none.
Vec2 animation_reaction(const Animation *animation, ReactionType type, Handle handle);
