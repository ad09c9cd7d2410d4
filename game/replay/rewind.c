#include "replay/rewind.h"

#include <string.h>

#include "base/memory.h"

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
    int first_snapshot; // the step of the oldest one that is kept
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

// Where the last snapshot at or before `step` is in its ring.
static int slot_before(int step) {
    return step / SNAPSHOT_INTERVAL % SNAPSHOT_COUNT;
}

size_t rewind_bytes(const Rewind *rewind) {
    size_t bytes = 0;
    for (int i = 0; i < SNAPSHOT_COUNT; i++)
        bytes += rewind->snapshots[i].rows.capacity;
    return bytes;
}

// Its memory goes to `spare`, since fresh megabytes are slow to touch for the first time.
static void drop_first_snapshot(Rewind *rewind, Snapshot *spare) {
    Snapshot *first = &rewind->snapshots[slot_before(rewind->first_snapshot)];
    snapshot_free(spare);
    *spare = *first;
    *first = (Snapshot){0};
    rewind->first_snapshot += SNAPSHOT_INTERVAL;
    rewind->oldest = max_int(rewind->oldest, rewind->first_snapshot + 1);
}

static void take_snapshot(Rewind *rewind, const World *world) {
    const size_t bytes = snapshot_size(world);
    Snapshot snapshot = {0};
    while (rewind->now - rewind->first_snapshot >= COMMAND_COUNT ||
           (rewind->now - rewind->first_snapshot > SNAPSHOT_INTERVAL &&
            rewind_bytes(rewind) + bytes >= REWIND_BUDGET))
        drop_first_snapshot(rewind, &snapshot);
    snapshot_take(&snapshot, world);
    rewind->snapshots[slot_before(rewind->now)] = snapshot;
}

void rewind_record(Rewind *rewind, const World *world, const Command *commands) {
    if (rewind->now % SNAPSHOT_INTERVAL == 0)
        take_snapshot(rewind, world);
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
    snapshot_restore(&rewind->snapshots[slot_before(last)], world);
    for (int step = last - last % SNAPSHOT_INTERVAL; step < rewind->now; step++)
        world_step(world, rewind->commands[step % COMMAND_COUNT]);

    for (int undone = rewind->now; undone < rewind->now + ticks; undone++)
        if (undone % SNAPSHOT_INTERVAL == 0)
            snapshot_free(&rewind->snapshots[slot_before(undone)]);
    return ticks;
}

Clip *rewind_clip(const Rewind *rewind, int ticks) {
    const int wanted = max_int(rewind->now - ticks, rewind->first_snapshot);
    const int start = wanted - wanted % SNAPSHOT_INTERVAL;
    const Snapshot *snapshot = &rewind->snapshots[slot_before(start)];
    Clip *clip = NEW(Clip);
    *clip = (Clip){.start = *snapshot, .ticks = rewind->now - start};
    clip->start.rows = (Text){0};
    text_add_bytes(&clip->start.rows, snapshot->rows.data, snapshot->rows.length);
    clip->commands = memory_zeroed((size_t)clip->ticks, sizeof *clip->commands);
    for (int i = 0; i < clip->ticks; i++)
        memcpy(clip->commands[i], rewind->commands[(start + i) % COMMAND_COUNT],
               sizeof *clip->commands);
    return clip;
}

void clip_free(Clip *clip) {
    if (!clip)
        return;
    snapshot_free(&clip->start);
    free(clip->commands);
    free(clip);
}
