// Works out from an enemy's attacks the most that it can put into the world, and which of its keys
// they use. An attack that could do more than MAX_ATTACK_WORK in one tick is an error.
#pragma once

#include "content/sections.h"

typedef struct {
    uint32_t variables; // a bit for each Variable; `shots` and the like stand for those keys
    bool speed, spawns, lays, attacks, sheds;
    bool starts;         // an attack's `when` can hold
    const char *blocker; // an attack whose `when` never holds, so that the next never comes
} KeyUse;

KeyUse enemy_def_measure(const DefReader *reader, const DefSection *section);
