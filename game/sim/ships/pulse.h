// Grazing, and the pulse that it charges.
#pragma once

#include "sim/world.h"

// An enemy bullet has come within the ship's ring.
void pulse_graze(World *world, int player_index, int bullet);

// Adds this share of a full charge.
void pulse_charge(World *world, int player_index, float share);

// Fires the pulse if it is asked for and ready. The range rules then apply it.
void pulse_update(World *world, int player_index);

// Whether no wall shelters a bullet from a pulse.
bool pulse_reaches(const World *world, Vec2 from, Vec2 bullet);

// Where a pulse that pulls throws everything.
Vec2 pulse_focus(const World *world, int player_index);
