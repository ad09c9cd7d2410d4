// Draws ships, enemies, obstacles, pickups and exits from their sprites and rigs.
#pragma once

#include "view/frame.h"

typedef struct Actors Actors;

// Reads `assets`/sprites/rigs.def. NULL after errors.
Actors *actors_create(const Canvas *canvas, const char *assets, Diagnostics *diagnostics);
void actors_free(Actors *actors);

// Under the walls: pits, conveyors, plates, exits and every shadow.
void actors_draw_floor(const Actors *actors, const Frame *frame);

// Over the walls and under the effects.
void actors_draw(const Actors *actors, const Frame *frame);

// Over the effects and under enemy bullets: wind-ups, health bars and the rings at each ship.
void actors_draw_marks(const Actors *actors, const Frame *frame);
