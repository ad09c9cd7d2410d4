#include "replay/rewind.h"

#include <string.h>

#include "base/memory.h"
#include "sim/state/snapshot.h"

enum {
    SNAPSHOT_INTERVAL = 2 * TICKS_PER_SECOND,
    // Two extra: one for the interval in progress, and one so that the oldest tick can be simulated
    // from the tick before it.
    SNAPSHOT_COUNT = REWIND_TICKS / SNAPSHOT_INTERVAL + 2,
    COMMAND_COUNT = SNAPSHOT_COUNT * SNAPSHOT_INTERVAL,
};

// Both arrays are rings, indexed by the steps recorded.
struct Rewind {
    Snapshot snapshots[SNAPSHOT_COUNT];
    Command commands[COMMAND_COUNT][MAX_PLAYERS];
    int oldest, now;
};

Rewind *rewind_create(void) {
    return NEW(Rewind);
}

void rewind_free(Rewind *rewind) {
    if (!rewind)
        return;
    for (int i = 0; i < SNAPSHOT_COUNT; i++)
        snapshot_free(&rewind->snapshots[i]);
    free(rewind);
}

static Snapshot *snapshot_before(Rewind *rewind, int step) {
    return &rewind->snapshots[step / SNAPSHOT_INTERVAL % SNAPSHOT_COUNT];
}

void rewind_record(Rewind *rewind, const World *world, const Command *commands) {
    if (rewind->now % SNAPSHOT_INTERVAL == 0)
        snapshot_take(snapshot_before(rewind, rewind->now), world);
    memcpy(rewind->commands[rewind->now % COMMAND_COUNT], commands,
           (size_t)world->setup.player_count * sizeof *commands);
    rewind->now++;
    rewind->oldest = max_int(rewind->oldest, rewind->now - REWIND_TICKS);
}

int rewind_available(const Rewind *rewind) {
    return rewind->now - rewind->oldest;
}

int rewind_back(Rewind *rewind, World *world, int ticks) {
    ticks = clamp_int(ticks, 0, rewind_available(rewind));
    if (ticks == 0)
        return 0;
    rewind->now -= ticks;

    // Simulate at least one tick, to recreate its debug marks, which a snapshot does not hold.
    const int last = max_int(rewind->now - 1, 0);
    snapshot_restore(snapshot_before(rewind, last), world);
    for (int step = last - last % SNAPSHOT_INTERVAL; step < rewind->now; step++)
        world_step(world, rewind->commands[step % COMMAND_COUNT]);
    return ticks;
}
