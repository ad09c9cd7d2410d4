// How many living children each enemy has.
#pragma once

#include "sim/world.h"

void broods_create(World *world);
void broods_free(World *world);
void broods_begin_tick(World *world);

// All broods are counted in one pass, the first time in a tick that one is asked for.
int brood_size(World *world, const Enemy *parent);
void brood_note_birth(World *world, const Enemy *parent);
