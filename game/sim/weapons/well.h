// A well flies until it meets an enemy or a wall, or has gone its range. It then opens, and for a
// while draws the enemies within its reach into a pack.
#pragma once

#include "sim/contact/handlers.h"

static inline bool well_is_open(const Projectile *well) {
    return vec2_is_zero(well->body.velocity);
}

void well_move(World *world, Projectile *well, const WeaponDef *def);
void well_meets_body(World *world, Projectile *well, const Collision *collision);
