// Actors are the ships, enemies, obstacles, pickups and exits. This module draws them from their
// sprites and rigs, and skips those off screen. It never changes the world.
#pragma once

#include "view/frame.h"

typedef struct Actors Actors;

// Reads sprites/rigs.def. NULL after errors.
Actors *actors_create(const Canvas *canvas, SearchPath search, Diagnostics *diagnostics);
void actors_free(Actors *actors);

// Call actors_reset for a new world or after a jump in time, and actors_tick after every tick.
void actors_reset(Actors *actors, const World *world);
void actors_tick(Actors *actors, const World *world, Aabb near); // animates only what is near

// Draws what lies under the walls: pits, conveyors, plates, exits and every shadow.
void actors_draw_floor(const Actors *actors, const Frame *frame);

// Draws the bodies of all but the ships, over the walls and under the effects.
void actors_draw(const Actors *actors, const Frame *frame);

// Draws the ships over the effects, so that no fire or flash hides one.
void actors_draw_ships(const Actors *actors, const Frame *frame);

// Draws wind-ups, health bars and each ship's rings, over the effects and under enemy bullets.
void actors_draw_overlays(const Frame *frame);

// Draws a level's object at rest, at its own position and size. It needs no world, so the editor
// can use it. This and actors_draw_icon draw nothing and return false for walls, areas, decor and
// lights, which have no sprite.
bool actors_draw_object(const Actors *actors, Canvas *canvas, const Defs *defs,
                        const LevelObject *object, float opacity);

// Draws the object fitted into `box`. Only class, kind, color and weapon need to be set.
bool actors_draw_icon(const Actors *actors, Canvas *canvas, const Defs *defs,
                      const LevelObject *object, Aabb box);
