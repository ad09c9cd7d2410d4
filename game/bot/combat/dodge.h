// Dodging. The bot simulates a few dozen candidate manoeuvres over the next half second, scores
// each against the perceived threats, and takes the safe one that is closest to the desired move.
#pragma once

#include "bot/context.h"

// The ship holds `move` for `ticks` ticks, and `then` afterwards.
typedef struct {
    Vec2 move;
    int ticks;
    bool dash;
    Vec2 then;
} Manoeuvre;

typedef struct {
    Manoeuvre manoeuvre;
    bool swerves;  // it differs from the desired move
    bool cornered; // a hit is about to land even with the best manoeuvre
} Dodge;

// `last_move` is the previous tick's move. Moves close to it are preferred, which prevents jitter.
Dodge dodge_choose(const BotContext *context, Manoeuvre desired, Vec2 last_move);

// True when no perceived threat would hit the ship soon.
bool dodge_is_safe(const BotContext *context, Manoeuvre manoeuvre);
