// Keeps the ship ahead of a floor that is falling. A bridge is doomed when it is about to fall for
// good. The ship crosses one that lies between it and the exit, and then keeps off it.
#pragma once

#include "bot/context.h"
#include "bot/navigation/flood.h"

// Start with zeroes. The grid is made when a bridge is first doomed.
typedef struct {
    NavGrid grid; // with every gate open
    Flood flood;  // from the exit, which goes over doomed bridges only where it must
    Hash doomed;  // the bridges that the flood was made for
} Collapse;

void collapse_free(Collapse *collapse);

// Returns the way to fly while a doomed bridge has yet to be crossed. Otherwise it returns zero,
// and adds the doomed bridges to the places in `wishes` that are not to be entered.
Vec2 collapse_update(Collapse *collapse, const BotContext *context, Wishes *wishes);
