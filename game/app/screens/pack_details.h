// The panel of the packs screen that describes a pack, or says how to get one.
#pragma once

#include "app/screens/pack_preview.h"

// A zeroed value is ready for another pack.
typedef struct {
    UiScroll scroll;
    bool looked_for_cover;
    SpriteId cover;
} PackDetails;

// With a NULL preview it shows the help. Returns whether the text is so long that it scrolls.
bool pack_details_draw(App *app, const PackPreview *preview, PackDetails *details, Aabb area);
