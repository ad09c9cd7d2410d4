// Attacks that are marked on the floor before they hurt: lobbed shells and beams.
#pragma once

#include "sim/world.h"

void hazard_lob(World *world, const Enemy *enemy, Vec2 to, float radius, int warning_ticks);

// A beam from the enemy's centre up to the first wall or obstacle. Of `beam`, the caller sets the
// radius, warning, active, degrees, spin and follows_facing.
void hazard_beam(World *world, const Enemy *enemy, Hazard beam);

// Before the shot rules: ends the hazards that are over, and points each beam at its full length.
void hazards_aim(World *world);

// After them, once each beam has been cut short: sets off those whose warning has run out.
void hazards_fire(World *world);
