// Holds a plate for the leader in co-op. The ships share nothing but the world, so they signal as
// players without a voice would. The leader stands on a plate that it needs held, and the nearest
// friend takes over. The friend lets go when the leader is back through the gate, or stands idle.
#pragma once

#include "bot/context.h"

// A zeroed one holds no plate.
typedef struct {
    bool holding;
    int plate;       // a slot
    int ticks;       // since it took on the plate
    int leader_idle; // ticks
    int passes;      // of the leader through the plate's gates
    bool leader_in_gate;
} Relief;

// Call once a tick. True when `holding` has changed.
bool relief_update(Relief *relief, const BotContext *context);
