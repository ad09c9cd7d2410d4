#include "view/offscreen.h"

static void open_accelerated(Offscreen *offscreen, int width, int height) {
    // SDL_VIDEODRIVER and SDL_RENDER_DRIVER in the environment still win over these.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    offscreen->started_video = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!offscreen->started_video || SDL_strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0)
        return;
    offscreen->window =
        SDL_CreateWindow("Pushout", 0, 0, width, height, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    if (offscreen->window)
        offscreen->renderer = SDL_CreateRenderer(offscreen->window, -1, SDL_RENDERER_ACCELERATED);
}

bool offscreen_open(Offscreen *offscreen, int width, int height, Diagnostics *diagnostics) {
    *offscreen = (Offscreen){0};
    open_accelerated(offscreen, width, height);
    if (offscreen->renderer)
        return true;
    offscreen_close(offscreen);
    offscreen->surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    if (offscreen->surface)
        offscreen->renderer = SDL_CreateSoftwareRenderer(offscreen->surface);
    if (!offscreen->renderer)
        diagnose_error(diagnostics, (Place){.path = "pushout"}, "cannot draw %d x %d pixels: %s",
                       width, height, SDL_GetError());
    return offscreen->renderer != NULL;
}

void offscreen_close(Offscreen *offscreen) {
    if (offscreen->renderer)
        SDL_DestroyRenderer(offscreen->renderer);
    if (offscreen->window)
        SDL_DestroyWindow(offscreen->window);
    SDL_FreeSurface(offscreen->surface);
    if (offscreen->started_video)
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *offscreen = (Offscreen){0};
}
