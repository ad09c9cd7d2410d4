// Draws the selection and a preview of what the current tool will do, under the map's lens.
#pragma once

#include "app/editor/state.h"

void tool_preview_draw(EditorScreen *screen);

// The position of a resize handle. `handle` is -1, 0 or 1 on each axis.
Vec2 resize_handle_position(const EditorScreen *screen, Shape shape, Vec2 handle);

// Enough of a LevelObject to draw the thing.
LevelObject preview_object(const EditorScreen *screen, const Thing *thing);

// Draws a ghost of the thing where the transform puts it.
void preview_draw_thing(EditorScreen *screen, const Thing *thing, Transform transform,
                        float opacity);
