// Draws what the editor adds to the world: the grid, objects that play hides, links and problems.
// Everything here draws under the map's lens.
#pragma once

#include "app/editor/state.h"

#define AREA_COLOR RGB(0x7dffb0u)
#define MAP_FLOOR_COLOR RGB(0x16203au)

// What stands for a thing in a picture that is too small for its sprite.
Color map_class_color(ObjectClass class);

void map_draw_overlay(EditorScreen *screen, const Frame *frame);

void map_draw_ghost(EditorScreen *screen, const LevelObject *object, float opacity);
void map_draw_outline(EditorScreen *screen, Shape shape, float width, Color color);
void map_draw_arrow(EditorScreen *screen, Vec2 from, Vec2 to, Color color, bool dashed);
void map_draw_chevron(EditorScreen *screen, Vec2 tip, Vec2 way, Color color);

// The mark of a false wall or a secret on one tile, under any lens whose pixel has that size.
void map_draw_disguise(Canvas *canvas, Aabb tile, float pixel, bool secret);
