// Wards, which shield an enemy from all but slams. A warden renews them on the allies in its ring,
// and some bosses are warded by any minion that can see them.
#pragma once

#include "sim/world.h"

enum { WARD_RENEW_TICKS = 10 };

// Each tick in which a warden can act. Now and then it has the range rules renew its wards.
void ward_update(Enemy *warden);

static inline bool ward_is_due(const Enemy *warden) {
    return warden->ward_timer == WARD_RENEW_TICKS;
}

// The boss that this minion wards while it can see it, or NULL.
const Enemy *ward_tethered_boss(const World *world, const Enemy *minion);
