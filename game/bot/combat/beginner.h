// Shoves as a beginner does: after a long hesitation, in one of a keyboard's eight directions, at
// whatever is nearest, and with no thought for the wall behind it or for where the dash will end.
// It also remembers its pulse late, and learns of spikes by dashing into them.
#pragma once

#include "base/math/rng.h"
#include "bot/context.h"

// A zeroed struct is ready to use once `rng` is seeded.
typedef struct {
    int nerve;      // ticks for which a chance has been there
    int needed;     // before it takes the next one; 0 until that is drawn
    int alarm;      // ticks for which it has lately had cause to pulse
    int slowness;   // the alarm at which it does; 0 until that is drawn
    int wary_until; // the tick until which it remembers that spikes hurt
    Rng rng;
} Beginner;

// The direction to dash in on this tick, or zero. `shielded` is the slot of an enemy that its
// shots are bouncing off, or -1.
Vec2 beginner_shove(Beginner *beginner, const BotContext *context, int shielded);

// True when it gets round to a pulse. `wanted` says that a practised player would make one now.
bool beginner_pulses(Beginner *beginner, const BotContext *context, bool wanted);

// The nearest of the eight directions.
Vec2 beginner_keys(Vec2 direction);
