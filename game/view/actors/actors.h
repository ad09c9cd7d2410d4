// Draws ships, enemies, obstacles, pickups and exits from their sprites and rigs. It reads the
// world and never changes it; what is off screen is skipped.
#pragma once

#include "view/frame.h"

typedef struct Actors Actors;

// Reads `assets`/sprites/rigs.def. NULL after errors.
Actors *actors_create(const Canvas *canvas, const char *assets, Diagnostics *diagnostics);
void actors_free(Actors *actors);

// Call the first on a new world or one that has jumped in time, and the second after every tick.
void actors_reset(Actors *actors, const World *world);
void actors_tick(Actors *actors, const World *world);

// Under the walls: pits, conveyors, plates, exits and every shadow.
void actors_draw_floor(const Actors *actors, const Frame *frame);

// Over the walls and under the effects.
void actors_draw(const Actors *actors, const Frame *frame);

// Over the effects and under enemy bullets: wind-ups, health bars and the rings at each ship.
void actors_draw_overlays(const Frame *frame);

// An object of a level at rest, at its own place and size, without a world: for an editor.
// Both draw nothing and return false for walls, areas, decor and lights, which have no sprite.
bool actors_draw_object(const Actors *actors, Canvas *canvas, const Defs *defs,
                        const LevelObject *object, float opacity);

// The same, fitted into `box`. Only class, kind, color and weapon need to be set.
bool actors_draw_icon(const Actors *actors, Canvas *canvas, const Defs *defs,
                      const LevelObject *object, Aabb box);
