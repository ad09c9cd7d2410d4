// Real time into ticks, and how long a frame rests. It reads no clock itself.
#pragma once

#include <stdbool.h>

// Zero is on a tick.
typedef struct {
    double owed; // the part of a tick that has passed
} TickClock;

// The ticks to run for a frame that took `seconds`, at `speed` times the usual rate. The rate is
// the same at any frame rate from 10 Hz up. A stall is forgotten, never caught up.
int clock_advance(TickClock *clock, double seconds, float speed);

// From 0 to 1, for drawing between the last two ticks.
float clock_between(const TickClock *clock);

typedef enum {
    PACE_PLAY,  // every refresh of the display
    PACE_MENU,  // as smooth as half a core allows
    PACE_STILL, // nothing moves, so most frames only look for events and draw nothing
} Pace;

typedef struct {
    double seconds;     // that the frame took
    double cpu_seconds; // of those, spent working
    int refresh_rate;
    bool vsync;
} FrameCost;

// The seconds to sleep before the next frame.
double clock_rest(Pace pace, FrameCost cost);
