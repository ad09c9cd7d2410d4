#include "platform/frame_loop.h"

#include <SDL.h>

void frame_loop_run(FrameLoop *loop) {
    for (FrameRest rest; !(rest = loop->run_frame(loop)).quit;) {
        const int milliseconds = (int)(rest.seconds * 1000);
        if (rest.pace == PACE_STILL)
            SDL_WaitEventTimeout(NULL, milliseconds);
        else if (milliseconds > 0)
            SDL_Delay((Uint32)milliseconds);
    }
}
