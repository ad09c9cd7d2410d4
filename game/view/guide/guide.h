// The guide tells the player what to do next, and the way there. It only reads the world. Planning
// is spread over ticks, and starts again when a gate, a key or a trigger changes.
#pragma once

#include "view/guide/need.h"
#include "view/guide/way.h"

enum { GUIDE_NODES_PER_TICK = 5000, MAX_SHOWN_TARGETS = 3 };

// One thing to do, as it stands in this tick.
typedef struct {
    Need need;
    Target targets[MAX_SHOWN_TARGETS]; // the first is the one to make for
    int target_count;
    int left;         // how many more have to be dealt with
    bool opens_way;   // it is for the sake of a barrier,
    bool more_follow; // which will then ask for something else
} Chore;

typedef struct {
    Chore next;
    int next_age;       // ticks for which the need has been the same
    Trail trail;        // empty when no way is known
    bool ends_at_pad;   // the way goes on through a teleporter
    Chore unlock;       // what opens the shut gate that a ship is near,
    Shape gate;         // which is this
    Vec2 gate_far_side; // the unit step through it, away from the ship
    float gate_shown;   // 0 to 1, as it fades in and out
    float calm;         // likewise: 0 in a fight
} Advice;

typedef struct Guide Guide;

Guide *guide_create(void);
void guide_free(Guide *guide);
void guide_reset(Guide *guide); // for a new world, or after a seek
void guide_tick(Guide *guide, const World *world);

const Advice *guide_advice(const Guide *guide);
bool guide_is_searching(const Guide *guide);
