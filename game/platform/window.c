#include "platform/window.h"

#include <SDL_image.h>
#include <SDL_opengl.h>

#include "platform/host.h"

enum { BASE_WIDTH = 1280, BASE_HEIGHT = 720, MIN_WIDTH = 320, MIN_HEIGHT = 180, DEFAULT_HZ = 60 };

bool window_renderer_is_software(const char *name) {
    static const char *const MARKS[] = {"software", "Software", "llvmpipe",
                                        "softpipe", "SWR",      "SwiftShader"};
    for (int i = 0; i < COUNT_OF(MARKS); i++)
        if (strstr(name, MARKS[i]))
            return true;
    return false;
}

static bool renderer_has_gpu(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || window_renderer_is_software(info.name))
        return false;
    if (!strstr(info.name, "opengl"))
        return true;
    const GLubyte *(*get_string)(GLenum) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    enum { UNMASKED_RENDERER_WEBGL = 0x9246 }; // a browser's GL_RENDERER names only itself
    const GLenum which = host_is_browser() ? UNMASKED_RENDERER_WEBGL : GL_RENDERER;
    const GLubyte *device = get_string ? get_string(which) : NULL;
    return !device || !window_renderer_is_software((const char *)device);
}

// SDL has compiled its shaders by now, and Mesa's compiler holds 13 MB until it is released.
static void release_shader_compiler(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || strcmp(info.name, "opengl") != 0 ||
        !SDL_GL_ExtensionSupported("GL_ARB_ES2_compatibility"))
        return;
    PFNGLRELEASESHADERCOMPILERPROC release = NULL;
    void *address = SDL_GL_GetProcAddress("glReleaseShaderCompiler");
    memcpy(&release, &address, sizeof release);
    if (release)
        release();
}

// Without a display SDL falls back on an offscreen driver, and the game would run unseen.
static bool start_video(Text *error) {
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool chosen = asked && asked[0] != '\0';
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        text_format(error, "there is no display to open a window on (%s)", SDL_GetError());
    } else {
        static const char *const HEADLESS[] = {"offscreen", "dummy", "evdev"};
        if (chosen || string_find(SDL_GetCurrentVideoDriver(), HEADLESS, COUNT_OF(HEADLESS)) < 0)
            return true;
        text_add(error, "there is no display to open a window on");
    }
    text_add(error, ". `make demo` needs none: the bot plays and leaves a screenshot");
    return false;
}

// Sizes the window to most of the desktop, or without a GPU to no more than the base size.
static void fit_to_desktop(Window *window) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->handle), &desktop) != 0)
        return;
    const float room = min_float((float)desktop.w / BASE_WIDTH, (float)desktop.h / BASE_HEIGHT);
    const float scale = min_float(room, window->has_gpu ? max_float(1, room * 0.8f) : 1);
    if (scale == 1)
        return;
    SDL_SetWindowSize(window->handle, round_int(BASE_WIDTH * scale),
                      round_int(BASE_HEIGHT * scale));
    SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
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
    window->has_gpu = renderer_has_gpu(window->renderer);
    release_shader_compiler(window->renderer);
    if (!host_is_browser()) { // a page sizes its own canvas
        SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
        if (!sized)
            fit_to_desktop(window);
    }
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
