// A TestCanvas draws in memory, so that a test can read its pixels. It loads the shipped sprites,
// rigs, definitions and English text.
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
    Level *level; // this and `world` are set by test_canvas_play
    World *world;
} TestCanvas;

#define TEST_CANVAS_BACKGROUND RGB(0x404040u)

TestCanvas test_canvas_open(int width, int height);
void test_canvas_close(TestCanvas *test_canvas);

void test_canvas_play(TestCanvas *test_canvas, const char *level_text, int players);

// Clears the canvas and begins a frame with one pixel to the unit, whose top left shows `origin`.
Frame test_canvas_begin(TestCanvas *test_canvas, Vec2 origin);

// These end the frame. Coordinates are in pixels. "Ink" is any pixel that clearly differs from the
// background: test_canvas_ink counts those in `area`.
Color test_canvas_pixel(TestCanvas *test_canvas, int x, int y);
int test_canvas_ink(TestCanvas *test_canvas, Aabb area);
Aabb test_canvas_ink_bounds(TestCanvas *test_canvas);
