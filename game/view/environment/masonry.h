// Walls that can be broken. They are drawn as the theme's wall with bricks or a fracture on top,
// and leave rubble.
#pragma once

#include "view/environment/environment.h"

// False for other kinds, and for one with a sprite of its own, which is drawn as a slab.
bool masonry_takes_theme(const Canvas *canvas, const ObstacleDef *def);

// True for a level object of such a kind that no longer stands.
bool masonry_is_broken(const World *world, const LevelObject *object);

void masonry_draw_floor(const Environment *env); // rubble and shadows
void masonry_draw(const Environment *env);
