// Keeps co-op ships together: revives downed ships, and teleports stranded ones to the leader.
#pragma once

#include "sim/world.h"

// Puts the ships side by side at the start, as far as there is room.
void party_place(World *world);
void party_update(World *world);
