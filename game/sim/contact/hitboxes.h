// The function of each row of group_table.h, which gives a hitbox's shape.
#pragma once

#include "sim/world.h"

// False when that part of the entity in `slot` is not in the group now.
typedef bool HitboxFunction(const World *world, int slot, int part, Shape *shape);

#define GROUP(UPPER, name, hitbox, ...) HitboxFunction hitbox;
#include "sim/contact/group_table.h"
#undef GROUP
