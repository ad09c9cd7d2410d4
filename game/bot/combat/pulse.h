// Decides when to pulse.
#pragma once

#include "bot/context.h"

// `cornered` means that a hit is about to land. `stubborn` is the slot of an enemy that the ship
// has failed to hurt for a while, or -1.
bool pulse_is_wanted(const BotContext *context, bool cornered, int stubborn);
