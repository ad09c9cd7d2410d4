// The units that levels, definitions and the simulation share.
#pragma once

enum { TICKS_PER_SECOND = 60, MAX_PLAYERS = 4, NAME_SIZE = 32 };

#define TILE 32.0f      // world units
#define SHIP_HALF 12.0f // half the side of the body that meets walls
