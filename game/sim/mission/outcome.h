// Ends the level in a win or a loss. Only the first decision counts.
#pragma once

#include "sim/world.h"

void outcome_win(World *world);
void outcome_lose(World *world, Loss loss);
