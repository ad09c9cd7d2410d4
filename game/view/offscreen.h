// A renderer whose frames go to memory, for screenshots and benchmarks. It needs no display: it is
// OpenGL where SDL's offscreen driver has that, and SDL's software renderer otherwise.
#pragma once

#include "view/canvas.h"

typedef struct {
    SDL_Renderer *renderer;
    SDL_Window *window;   // hidden; NULL under the software renderer
    SDL_Surface *surface; // what that draws on instead
    bool started_video;
} Offscreen;

// Close it either way.
bool offscreen_open(Offscreen *offscreen, int width, int height, Diagnostics *diagnostics);
void offscreen_close(Offscreen *offscreen);
