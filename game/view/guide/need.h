// A Need is something that the player has to do, and its targets are the things to do it to.
#pragma once

#include "sim/world.h"

typedef enum {
    NEED_NOTHING,
    NEED_TIME,  // it will happen by itself
    NEED_WAIT,  // the same, at the barrier whose slot is the subject
    NEED_PULSE, // for the barrier whose slot is the subject
    NEED_BREAK, // the subject is a slot here too
    NEED_EXIT,
    NEED_GOAL,   // destroy what the level's goal asks for
    NEED_DEFEND, // stay with a core
    NEED_KEY,    // the subject is a KeyColor
    NEED_PLATES, // press those that open the gates whose name is the subject
    NEED_PRESS,  // the subject of this and the rest is a trigger's name
    NEED_ENTER,
    NEED_TAKE,
    NEED_TOUCH, // a checkpoint
    NEED_KILL,
    NEED_WOUND,
    NEED_SLAM,
} NeedSort;

typedef struct {
    NeedSort sort;
    int subject;
    int spared; // how many of those to kill may be left
} Need;

// What is to be done to a target, which chooses its icon and its words.
typedef enum {
    ERRAND_WAIT,
    ERRAND_EXIT,
    ERRAND_GO,
    ERRAND_TAKE,
    ERRAND_KEY,
    ERRAND_PRESS,
    ERRAND_WEIGH, // a plate that has to be held down
    ERRAND_KILL,
    ERRAND_BOSS,
    ERRAND_DESTROY,
    ERRAND_SLAM,
    ERRAND_PULSE,
    ERRAND_DEFEND,
    ERRAND_COUNT
} Errand;

typedef struct {
    Errand errand;
    Shape shape;
    Vec2 motion;    // in the last tick
    bool from_afar; // a clear line to it will do
} Target;

typedef LIST(Target) Targets;

// Replaces the list with the targets that are in the world now.
void need_list_targets(const World *world, Need need, Targets *targets);

// True when what this level object places or makes would be a target.
bool need_concerns(const World *world, Need need, int object);

// True while a target that has been killed is still there, as a hulk or a dying boss.
bool need_has_dying(const World *world, Need need);

// How many targets are on their way: those of waves that have started, and of spawners.
int need_count_coming(const World *world, Need need);
