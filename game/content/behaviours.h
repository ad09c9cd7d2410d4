// What each enemy behaviour is like. The rows are in behaviour_table.h.
#pragma once

#include <stdbool.h>

typedef struct {
    int threat;             // the bot aims at it as if it were this many tiles nearer
    bool rushes;            // its body is its attack, even without touch damage
    bool wards;             // it shields others, and cannot be shielded itself
    bool warded_by_minions; // while one of its children can see it
} BehaviourTraits;

typedef enum {
#define BEHAVIOUR(UPPER, ...) BEHAVIOUR_##UPPER,
#include "content/behaviour_table.h"
#undef BEHAVIOUR
    BEHAVIOUR_COUNT
} Behaviour;

extern const char *const BEHAVIOUR_NAMES[BEHAVIOUR_COUNT];
extern const BehaviourTraits BEHAVIOUR_TRAITS[BEHAVIOUR_COUNT];
