// The labels on the map. What the author points at, has selected or
// has open among the triggers is in focus: its lines stand out, and the others fade.
#pragma once

#include "app/editor/state.h"

// Lays the labels out for this frame's view. Call it before drawing any of this.
void map_labels_update(EditorScreen *screen);
void map_labels_free(MapLabels *labels);
void map_labels_draw(EditorScreen *screen);

// The label of a name, or NULL when it has none in this frame.
const LabelPlace *map_label_of(const EditorScreen *screen, int name);

// The index of the name whose label is under the pointer, or NO_NAME.
int map_label_pointed(const EditorScreen *screen);

// Each wave has a colour of its own.
Color map_name_color(const EditorScreen *screen, int name);

// Keeps its size on screen at any zoom.
void map_draw_tag(EditorScreen *screen, Vec2 point, const char *text, Color color, bool strong);
