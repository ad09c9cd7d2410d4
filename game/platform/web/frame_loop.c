#include "platform/frame_loop.h"

#include <SDL.h>

#include "platform/web/page.h"

#define EARLY_SECONDS 0.004 // by which a refresh may come before the rest is over

static FrameLoop *running;
static double rest_until;

static double now(void) {
    return emscripten_get_now() / 1000;
}

// The page calls this on every refresh of the display. Returns false once the game has ended.
PAGE_EXPORT(bool, frame_loop_step, (void)) {
    const bool resting =
        now() < rest_until - EARLY_SECONDS && !SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    if (running && !resting) {
        const FrameRest rest = running->run_frame(running);
        rest_until = rest.pace == PACE_PLAY ? 0 : now() + rest.seconds;
        running = rest.quit ? NULL : running;
    }
    return running != NULL;
}

void frame_loop_run(FrameLoop *loop) {
    running = loop;
    emscripten_exit_with_live_runtime();
}
