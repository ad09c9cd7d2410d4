// The shipped sprites, rigs, definitions and English text, on a canvas whose pixels can be read.
#pragma once

#include "view/actors/actors.h"

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Actors *actors;
    Defs *defs;
    Language *language;
    Look look;
    Level *level; // these two after easel_play
    World *world;
} Easel;

#define EASEL_BACKGROUND RGB(0x404040u)

Easel easel_open(int width, int height);
void easel_close(Easel *easel);

void easel_play(Easel *easel, const char *level_text, int players);

// Clears the canvas and begins a frame with one pixel to the unit, whose top left shows `origin`.
Frame easel_begin(Easel *easel, Vec2 origin);

// These end the frame, and take pixels. Ink is what clearly differs from the background.
Color easel_pixel(Easel *easel, int x, int y);
int easel_ink(Easel *easel, Aabb area);
Aabb easel_ink_bounds(Easel *easel);
