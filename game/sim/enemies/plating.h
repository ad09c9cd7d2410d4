// Plating is health that only slams and crushers take. While any is left, other damage is stopped,
// except for the shares that its definition lets through. On a weak point that is usually all.
#pragma once

#include "sim/contact/body.h"

// Gives it whole plating. A boss's is scaled as its health is.
void plating_fit(const World *world, Enemy *enemy, float plating);

// True when none of this damage would get through.
bool plating_stops(const World *world, const Enemy *enemy, int part, DamageCause cause);

// Takes what it can of the damage, and returns what is left for the enemy's health.
float plating_absorb(World *world, Enemy *enemy, int part, Damage damage);
