// Staying unhurt. It imagines a handful of ways to fly for the next half second, lays each against
// what is in sight, and takes the safe one that is most like what the bot wanted to do.
#pragma once

#include "bot/situation.h"

// Hold `move` for that many ticks, and `then` from there on.
typedef struct {
    Vec2 move;
    int ticks;
    bool dash;
    Vec2 then;
} Manoeuvre;

typedef struct {
    Manoeuvre manoeuvre;
    bool swerves;  // from the wish
    bool cornered; // a hit is about to land whatever it does
} Evasion;

// `last_move` is what it held on the last tick: keeping to that is what makes it look calm.
Evasion dodge_choose(const Situation *now, Manoeuvre wish, Vec2 last_move);

// True when nothing in sight would hit the ship soon.
bool dodge_is_safe(const Situation *now, Manoeuvre manoeuvre);
