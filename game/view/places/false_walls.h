// False walls and secrets are drawn with the real walls. This adds what sets them apart.
#pragma once

#include "view/actors/actors.h"
#include "view/environment/environment.h"

// After the walls: a hairline at each end, for a sharp eye.
void false_walls_draw_seams(const Environment *env);

// After the actors: covers those that are in a false wall, and opens a hole around each ship.
void false_walls_draw_cover(const Environment *env, const Actors *actors);

// After the actors: the wall that a secret has just stopped being, as it melts away.
void false_walls_draw_reveal(const Environment *env);
