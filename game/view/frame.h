// A Frame holds what every part of the view needs in order to draw a world once.
#pragma once

#include "profile/language.h"
#include "profile/look.h"
#include "sim/query.h"
#include "view/canvas.h"

// The colours that carry meaning, which the colour-blind palettes and high contrast change.
typedef struct {
    Color players[MAX_PLAYERS];
    Color danger; // enemy bullets and telegraphs, and nothing else
    Color good, accent;
    Color keys[KEY_COLOR_COUNT];
} Palette;

#define SCRAP_COLOR RGB(0x6ff0b0u)

Palette palette_for(const Look *look);

typedef struct {
    Canvas *canvas;
    const World *world;
    const Look *look;
    const Language *language;
    Palette palette;
    Lens lens;                   // the world's
    float between_ticks;         // 0 draws the tick before, 1 the last one
    float seconds;               // for animation; it stops when the world is paused
    const struct Places *places; // what is hidden, and more: see places/places.h. May be NULL
} Frame;
