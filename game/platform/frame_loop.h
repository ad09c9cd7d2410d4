// Runs frames one after another. A desktop sleeps between them, and a page calls for each one.
#pragma once

#include "platform/clock.h"

// What a frame asks for.
typedef struct {
    bool quit;
    Pace pace;      // at PACE_STILL, an event ends the rest early
    double seconds; // to rest
} FrameRest;

// Make this the first member of a struct that holds what the frames need.
typedef struct FrameLoop FrameLoop;
struct FrameLoop {
    FrameRest (*run_frame)(FrameLoop *loop);
};

// Returns when a frame asks to quit. In a page it never returns, and the caller's stack is given
// up.
void frame_loop_run(FrameLoop *loop);
