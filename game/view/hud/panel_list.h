// Where this frame's panels are, so that markers can keep out from under them.
#pragma once

#include "collision/shape.h"

enum { MAX_PANELS = 48 };

typedef struct {
    Aabb areas[MAX_PANELS];
    int count;
} PanelList;

void panels_add(PanelList *panels, Aabb area); // `panels` may be NULL
bool panels_cover(const PanelList *panels, Aabb area);

// The nearest place to `wanted` at which a box of that half size is on the screen and under no
// panel. When there is none, it is only kept on the screen.
Vec2 panels_find_room(const PanelList *panels, Vec2 screen, Vec2 wanted, Vec2 half);
