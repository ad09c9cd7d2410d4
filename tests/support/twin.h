// For tests that play two worlds side by side.
#pragma once

#include "sim/state/snapshot.h"

static inline void world_copy(World *to, const World *from) {
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, from);
    snapshot_restore(&snapshot, to);
    snapshot_free(&snapshot);
}
