// The tops of the walls on the grid: a cap beside the floor, and behind it the theme's machinery.
// In an open theme the machinery is one tile wide, and the depths show through it and beyond it.
#pragma once

#include "view/environment/environment.h"

#define WALL_INK RGB(0x04060cu)
#define WALL_LIGHT 0.9f // the share of the floor's light that reaches a wall's top

bool tile_is_deep(const Level *level, int x, int y); // neither it nor a neighbour is floor

void wall_tops_draw(const Environment *env, CellRect tiles); // it changes the blend mode
