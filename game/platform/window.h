// Opens the window and its renderer. The sizes and positions that it returns are in real pixels.
#pragma once

#include <SDL.h>

#include "base/math/vec2.h"
#include "base/text/text.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool has_gpu;
} Window;

typedef struct {
    int width, height; // 0 picks a size that suits the desktop
    bool fullscreen, vsync;
} WindowOptions;

// Starts SDL's video. False, with the reason in `error`, when there is no display. A driver
// without a display is accepted only when SDL_VIDEODRIVER names it. Close it either way.
bool window_open(Window *window, WindowOptions options, Text *error);
void window_close(Window *window);

void window_set_icon(Window *window, const char *svg_path);
void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_fullscreen(const Window *window);
void window_set_vsync(Window *window, bool vsync);
int window_refresh_rate(const Window *window); // in Hz
bool window_is_hidden(const Window *window);

// Pixels for each unit of a mouse event, which is more than 1 on a HiDPI display.
Vec2 window_density(const Window *window);

// The middle of the pixels that a mouse position covers.
Vec2 window_point_to_pixel(Vec2 density, int x, int y);

// Whether a renderer with this name, or an OpenGL device with it, draws on the CPU.
bool window_renderer_is_software(const char *name);

// Whether SDL's video driver with this name shows nothing.
bool window_driver_is_headless(const char *name);
