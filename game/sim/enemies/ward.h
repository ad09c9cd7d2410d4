// Wards, which shield an enemy from all but slams. A warden renews them on the allies in its ring,
// and some bosses are warded by any minion that can see them.
#pragma once

#include "sim/world.h"

enum { WARD_RENEW_TICKS = 10 };

// Has the range rules renew the warden's wards in this tick. Its `volley` counts those given.
void ward_renew(Enemy *warden);

static inline bool ward_is_due(const Enemy *warden) {
    return warden->timer == WARD_RENEW_TICKS && warden->timer_total == WARD_RENEW_TICKS;
}

// The boss that this minion wards while it can see it, or NULL.
const Enemy *ward_tethered_boss(const World *world, const Enemy *minion);
