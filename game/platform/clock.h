// The fixed timestep: turns real time into ticks, and decides how long to sleep between frames.
// The caller measures the time.
#pragma once

#include <stdbool.h>

// A zeroed clock is exactly at the start of a tick.
typedef struct {
    double accumulator; // the part of a tick that has passed
} TickClock;

// The ticks to run for a frame that took `seconds`, at `speed` times the usual rate. The rate is
// the same at any frame rate from 10 Hz up. The time of a stall is dropped, not caught up.
int clock_advance(TickClock *clock, double seconds, float speed);

// From 0 to 1, for drawing between the last two ticks.
float clock_alpha(const TickClock *clock);

typedef enum {
    PACE_PLAY,  // every refresh of the display
    PACE_MENU,  // up to 60 Hz, using at most half a core
    PACE_STILL, // nothing moves, so most frames only look for events and draw nothing
} Pace;

typedef struct {
    double seconds;     // that the frame took
    double cpu_seconds; // of those, spent working
    int refresh_rate;
    bool vsync;
} FrameCost;

// What recent frames have cost the processor. Windows counts that time in steps as long as a frame,
// so a single frame seems to cost either nothing or far too much.
typedef struct {
    double total, average; // seconds: of the program so far, and of a frame
} CpuMeter;

// Call it after each frame, with the program's total. Returns the new average.
double clock_measure_cpu(CpuMeter *meter, double total);

// The seconds to sleep before the next frame.
double clock_sleep_seconds(Pace pace, FrameCost cost);
