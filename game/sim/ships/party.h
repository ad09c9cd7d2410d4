// Keeps co-op ships together: revives downed ships, and teleports stranded ones to the leader.
#pragma once

#include "sim/world.h"

typedef unsigned PlayerSet; // a bit for each player

// Where a ship stands, from the first, when several arrive together.
Vec2 party_offset(int place_in_line);

// Puts the ships side by side at the start, as far as there is room.
void party_place(World *world);
void party_update(World *world);

// Call when a ship has taken a teleporter. It becomes the leader, and the ships and wrecks that the
// camera could no longer hold come along at once. Returns those.
PlayerSet party_follow(World *world, int leader);

// Moves every ship and wreck there.
void party_teleport(World *world, Vec2 place);
