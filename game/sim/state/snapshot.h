// A copy of a world's state in memory. It holds only the rows in use and none of the scratch data,
// so it is much smaller than a world.
#pragma once

#include "sim/state/fields.h"

// Zero is empty.
typedef struct {
    Text rows; // table after table
    int counts[MAX_STATE_TABLES];
} Snapshot;

// The bytes of rows that a snapshot of the world would hold.
size_t snapshot_size(const World *world);

void snapshot_take(Snapshot *snapshot, const World *world);

// Works on any world that was created from the same level, definitions and setup.
void snapshot_restore(const Snapshot *snapshot, World *world);

// The tables of the world that it was taken from, with the snapshot's rows. They are for reading.
StateTables snapshot_tables(const Snapshot *snapshot, const World *world);

void snapshot_free(Snapshot *snapshot);
