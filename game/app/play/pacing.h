// Decides when local play ticks. Game speed and hit-stop are personal settings, so they act here,
// outside the session: they delay ticks and never change what a tick does.
#pragma once

#include "platform/clock.h"

// Zero is ready to use.
typedef struct {
    TickClock clock;
    int due;      // ticks left in this frame
    int hit_stop; // ticks still to skip; the caller sets it after each tick
    bool held;    // the last tick that was due was skipped for hit-stop
} Pacing;

// Starts a frame that took `seconds`, at `speed` times the normal rate.
void pacing_begin_frame(Pacing *pacing, double seconds, float speed);

// Returns true for each tick that the frame should run, and then false.
bool pacing_next_tick(Pacing *pacing);

// How far between the last two ticks to draw, from 0 to 1. It stays at 1 during hit-stop, so that
// the picture never moves backward.
float pacing_between_ticks(const Pacing *pacing);
