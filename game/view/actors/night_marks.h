// What still shows where a dark level has no light: warnings, the actors' own lights, and a mark on
// everything that can hurt a ship or help it.
#pragma once

#include "view/actors/actors.h"
#include "view/environment/environment.h"

// Draw them over the veil.
void night_marks_draw(const Actors *actors, const Environment *env);
