// A dark level is drawn as usual, and then covered by a veil that the lighting thins. What can hurt
// a ship is drawn again over the veil, so the dark is fair.
#pragma once

#include "view/environment/environment.h"

// Each ship's lamp: a glow around it, and a beam along its aim. Walls cast shadows in both.
// Enemies that have been sent flying are flares, so a chain lights its own way.
void darkness_add_lights(const Environment *env);

// Draw it over the actors, and under the fire and the bullets.
void darkness_draw(const Environment *env);

// From 0 in full light to 1 where there is none.
float darkness_at(const Environment *env, Vec2 point);

// As the level's header says, until a trigger switches the lights.
bool darkness_has_fallen(const World *world);
