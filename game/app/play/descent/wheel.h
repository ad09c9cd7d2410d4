// The wheel that shows how a gamble came out. The run has decided that before it turns.
#pragma once

#include "app/play/descent/deal_lines.h"

#define WHEEL_SECONDS 1.7f

typedef struct {
    int odds; // in percent
    bool won;
    float rest; // where the needle stops, in degrees from the top
    float seconds;
    DealLines outcome;
} Wheel;

// `ref` is the deal as it was offered.
void wheel_start(Wheel *wheel, const App *app, DealRef ref, bool won);

// Turns it, plays its sounds and draws it. Returns true in the frame in which it stops.
bool wheel_run(Wheel *wheel, App *app, Aabb area, float seconds);
