#include "platform/window.h"

#include <SDL_image.h>

#include "platform/display.h"

enum { DEFAULT_HZ = 60 };

bool window_renderer_is_software(const char *name) {
    static const char *const MARKS[] = {"software", "Software", "llvmpipe",
                                        "softpipe", "SWR",      "SwiftShader"};
    for (int i = 0; i < COUNT_OF(MARKS); i++)
        if (strstr(name, MARKS[i]))
            return true;
    return false;
}

bool window_driver_is_headless(const char *name) {
    static const char *const HEADLESS[] = {"offscreen", "dummy", "evdev"};
    return string_find(name, HEADLESS, COUNT_OF(HEADLESS)) >= 0;
}

// Without a display SDL falls back on an offscreen driver, and the game would run unseen.
static bool start_video(Text *error) {
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool chosen = asked && asked[0] != '\0';
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        text_format(error, "there is no display to open a window on (%s)", SDL_GetError());
    } else {
        if (chosen || !window_driver_is_headless(SDL_GetCurrentVideoDriver()))
            return true;
        text_add(error, "there is no display to open a window on");
    }
    text_add(error, ". `make demo` needs none: the bot plays and leaves a screenshot");
    return false;
}

bool window_open(Window *window, WindowOptions options, Text *error) {
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Pushout");
    // Or a composition would come in pieces of 31 bytes, and Windows would hide its candidates.
    SDL_SetHintWithPriority(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#stage"); // not the rest of the page
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1"); // sizes are in points, as on other systems
    if (!start_video(error))
        return false;
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const bool sized = options.width > 0;
    window->handle =
        SDL_CreateWindow("Pushout", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         sized ? options.width : BASE_WIDTH, sized ? options.height : BASE_HEIGHT,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle)
        window->renderer =
            SDL_CreateRenderer(window->handle, -1, options.vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (!window->renderer) {
        text_format(error, "cannot open a window: %s", SDL_GetError());
        return false;
    }
    display_adapt(window, sized);
    SDL_ShowWindow(window->handle);
    window_set_fullscreen(window, options.fullscreen);
    SDL_StopTextInput(); // or an input method would swallow the keys that fly the ship
    return true;
}

void window_close(Window *window) {
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

void window_set_icon(Window *window, const char *svg_path) {
    SDL_Surface *icon = IMG_Load(svg_path);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_set_vsync(Window *window, bool vsync) {
    SDL_RenderSetVSync(window->renderer, vsync);
}

int window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode;
    const int display = SDL_GetWindowDisplayIndex(window->handle);
    const bool known = SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate > 0;
    return known ? mode.refresh_rate : DEFAULT_HZ;
}

bool window_is_hidden(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Vec2 window_density(const Window *window) {
    int width = 0, height = 0, across = 0, down = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    if (SDL_GetRendererOutputSize(window->renderer, &across, &down) != 0 || width <= 0 ||
        height <= 0)
        return vec2(1, 1);
    return vec2((float)across / (float)width, (float)down / (float)height);
}

Vec2 window_point_to_pixel(Vec2 density, int x, int y) {
    return vec2(((float)x + 0.5f) * density.x, ((float)y + 0.5f) * density.y);
}
