// What keeps several ships together: reviving the downed, and fetching the stranded.
#pragma once

#include "sim/world.h"

// Puts the ships side by side at the start, as far as there is room.
void party_place(World *world);
void party_update(World *world);
