// Homing shots. The range rules show each one the enemies in its seeker, and it turns toward the
// best of them.
#pragma once

#include "sim/world.h"

void homing_create(World *world);
void homing_free(World *world);

// After the range rules.
void homing_steer(World *world);
