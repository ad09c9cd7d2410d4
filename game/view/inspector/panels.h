// This module draws the legend, the table of group pairs, and the panels that hold the inspector's
// text. All are drawn under the screen's lens.
#pragma once

#include "view/inspector/context.h"

#define PANEL_MARGIN 14.0f
#define PANEL_PADDING 9.0f
#define PANEL_TOP 128.0f // clear of the HUD's corners and banners
#define ROW_HEIGHT 17.0f

// Returns the area inside its padding.
Aabb panel_draw(const InspectorContext *context, Vec2 corner, float width, int rows);
float panel_text(const InspectorContext *context, Aabb panel, int row, float x, const char *text,
                 TextStyle style);

void legend_draw(const InspectorContext *context);
void pairs_draw(const InspectorContext *context);
