// Moves the shots that have a body: the ram's wave and the saw's disc. What they do to a target is
// in contact/projectiles.c.
#pragma once

#include "sim/weapons/shooter.h"
#include "sim/world.h"

void projectile_add(World *world, Shooter shooter, Vec2 direction);
void projectiles_update(World *world);

// What of it walls stop: the middle of a disc, or the very centre of a wave.
Shape projectile_hub(const World *world, const Projectile *projectile);
