// Remembers the pairs of the tracked rules from tick to tick, which is how a handler can tell a
// contact that begins from one that stays or ends. Few rules are tracked, so a plain list serves.
#pragma once

#include "sim/contact/handlers.h"

void touches_create(World *world);
void touches_free(World *world);

// Before the first touches_note of a tick.
void touches_begin(World *world);

// Records that the pair is in contact, and sets its phase. False when the list is full, or when the
// pair was already recorded in this tick, as through another of an enemy's hitboxes.
bool touches_note(World *world, Touch touch, ContactPhase *phase);

// Removes one pair that was not noted this tick. False when none is left.
bool touches_take_ended(World *world, Touch *ended);
