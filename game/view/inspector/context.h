// This header is private to inspector/. It defines what each part needs in order to draw a frame.
#pragma once

#include "view/inspector/inspector.h"
#include "view/inspector/state.h"

// One frame of the inspector.
typedef struct {
    const Inspector *inspector;
    const Frame *frame;
    const World *world;
    Canvas *canvas;
    InspectorView view;
    Vec2 screen; // its size under the screen's lens
    float pixel; // one unit of the screen, in the world
    int counts[GROUP_COUNT];
} InspectorContext;

#define INK RGB(0xf2f6ffu)
#define INK_DIM RGB(0x93a2c0u)
