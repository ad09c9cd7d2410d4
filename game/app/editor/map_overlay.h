// Draws what the editor adds to the world: the grid, objects that play hides, links and problems.
// Everything here draws under the map's lens.
#pragma once

#include "app/editor/state.h"

void map_draw_overlay(EditorScreen *screen, const Frame *frame);

void map_draw_ghost(EditorScreen *screen, const LevelObject *object, float opacity);
void map_draw_outline(EditorScreen *screen, Shape shape, float width, Color color);
void map_draw_arrow(EditorScreen *screen, Vec2 from, Vec2 to, Color color, bool dashed);

// The name of the wave whose label is at `point`, or NULL.
const char *map_wave_at(const EditorScreen *screen, Vec2 point);
