// The panel of the packs screen that describes a pack, or says how to get one.
#pragma once

#include "app/screens/pack_preview.h"

// With a NULL preview it shows the help. Returns whether the text is so long that it scrolls.
bool pack_details_draw(App *app, const PackPreview *preview, UiScroll *scroll, Aabb area);

// Draws the pack's cover, or else the map of its first level.
void pack_details_draw_picture(App *app, const PackPreview *preview, Aabb area);
