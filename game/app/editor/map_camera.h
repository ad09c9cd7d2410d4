// Pans and zooms the editor's view of the map.
#pragma once

#include "app/editor/state.h"

// Pans by the held keys. It first fits the map to the view if the lens has a scale of zero.
void map_camera_update(EditorScreen *screen, float seconds);
void map_camera_zoom(EditorScreen *screen, Vec2 pixel,
                     float factor); // keeps the point under `pixel` in place
// When the window has changed its size, the map keeps its middle and grows with the panels.
void map_camera_set_viewport(EditorScreen *screen, Aabb viewport);

void map_camera_look_at(EditorScreen *screen, Vec2 point);

// The size of one pixel of the interface, in world units.
float map_pixel(const EditorScreen *screen);
