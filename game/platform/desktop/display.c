#include "platform/display.h"

#include <SDL_opengl.h>

enum { MIN_WIDTH = 320, MIN_HEIGHT = 180 };

static bool renderer_has_gpu(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || window_renderer_is_software(info.name))
        return false;
    if (!strstr(info.name, "opengl"))
        return true;
    const GLubyte *(*get_string)(GLenum) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof get_string);
    const GLubyte *device = get_string ? get_string(GL_RENDERER) : NULL;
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

void display_adapt(Window *window, bool keeps_size) {
    window->has_gpu = renderer_has_gpu(window->renderer);
    release_shader_compiler(window->renderer);
    SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
    if (!keeps_size)
        fit_to_desktop(window);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_fullscreen(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}
