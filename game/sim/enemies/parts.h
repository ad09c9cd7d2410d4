// An enemy's parts can be missing in three ways. A phase or an attack hides one for a while, a
// `shed` step drops one until it regrows, and one that has health of its own is destroyed for good.
#pragma once

#include "sim/enemies/attack/fight.h"

// From the enemy's centre to the part; zero when its definition has no such part.
Vec2 part_offset(const World *world, const Enemy *enemy, int part);

bool part_is_destroyed(const World *world, const Enemy *enemy, int part);
void part_shed(const World *world, Enemy *enemy, int part);

// Wears down the part that was hit, or for a slam the one nearest to the blow. False when that has
// no health of its own.
bool part_damage(World *world, Enemy *enemy, int part, Damage damage);

// True when the enemy `parries`, and a piece of its armour has taken this slam and been shed.
bool part_parries(World *world, Enemy *enemy, Damage damage);

// Hides, shows and regrows the parts, after the enemy has acted.
void parts_update(const Fight *fight);
