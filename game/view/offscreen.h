// This renderer draws into memory, for screenshots and benchmarks, and needs no display. It uses
// OpenGL if SDL's offscreen driver has it, and SDL's software renderer otherwise.
#pragma once

#include "view/canvas.h"

typedef struct {
    SDL_Renderer *renderer;
    SDL_Window *window;   // hidden; NULL under the software renderer
    SDL_Surface *surface; // the software renderer's target
    bool started_video;
} Offscreen;

// Call offscreen_close even if this fails.
bool offscreen_open(Offscreen *offscreen, int width, int height, Diagnostics *diagnostics);
void offscreen_close(Offscreen *offscreen);
