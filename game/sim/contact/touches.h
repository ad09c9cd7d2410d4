// Remembers the pairs of the tracked rules from tick to tick, which is how a handler can tell a
// contact that begins from one that stays or ends.
#pragma once

#include "sim/rules.h"

// How many the level can need. The other lists must have their capacities.
int touches_capacity(const World *world);

void touches_create(World *world);
void touches_free(World *world);

// Around all of a tick's rules. The second drops the pairs that have ended.
void touches_begin_tick(World *world);
void touches_end_tick(World *world);

// Records that the pair is in contact, and sets its phase. False when the list is full, or when the
// pair was already recorded in this tick, as through another of an enemy's hitboxes.
bool touches_note(World *world, Touch touch, ContactPhase *phase);

// Finds the rule's next pair that was not noted in this tick. `from` is 0 for the first call.
bool touches_next_ended(const World *world, TouchId rule, int *from, Touch *ended);
