// What each enemy behaviour is like. The rows are in behaviour_table.h.
#pragma once

#include <stdbool.h>

// The most that a behaviour puts into the world, on hard. The world's lists are sized from this.
typedef struct {
    int per_shot, extra_bullets; // an attack has this many bullets for each of `shots`, and more
    float bullet_speed;          // of those, where it is not the definition's `shot_speed`
    int pattern_bullets;         // alive at once, where its definition has no say in them
    int hazards;                 // beams and shells at once, likewise
    int minions;                 // for one ship
    bool lobs;                   // a shell for each of `shots`, and one more
    bool breeds;                 // batches of `shots`, and one more
    bool lays;
} BehaviourOutput;

enum { HIVE_BATCHES = 4 }; // a hive rests while this many batches of its children are alive

typedef struct {
    int threat;             // the bot aims at it as if it were this many tiles nearer
    bool rushes;            // its body is its attack, even without touch damage
    bool wards;             // it shields others, and cannot be shielded itself
    bool warded_by_minions; // while one of its children can see it
    bool steady;            // it attacks at an even pace, without winding up each time
    BehaviourOutput output;
} BehaviourTraits;

typedef enum {
#define BEHAVIOUR(UPPER, ...) BEHAVIOUR_##UPPER,
#include "content/behaviour_table.h"
#undef BEHAVIOUR
    BEHAVIOUR_COUNT
} Behaviour;

extern const char *const BEHAVIOUR_NAMES[BEHAVIOUR_COUNT];
extern const BehaviourTraits BEHAVIOUR_TRAITS[BEHAVIOUR_COUNT];
