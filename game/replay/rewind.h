// Takes a world back by up to ten seconds. It keeps a snapshot every two seconds and the
// commands since, and plays forward from the nearest one, so its memory does not grow.
#pragma once

#include "sim/state/snapshot.h"

enum {
    REWIND_TICKS = 10 * TICKS_PER_SECOND,
    // The bytes of snapshots to keep. A crowded world has a shorter history, but it keeps the two
    // latest snapshots whatever their size.
    REWIND_BUDGET = 20 << 20,
};

typedef struct Rewind Rewind;

// For one world.
Rewind *rewind_create(void);
void rewind_free(Rewind *rewind);

// Call just before each world_step, with the same commands.
void rewind_record(Rewind *rewind, const World *world, const Command *commands);

// How many ticks back the world can go.
int rewind_available(const Rewind *rewind);

// The memory that its snapshots hold.
size_t rewind_bytes(const Rewind *rewind);

// Goes back by `ticks`, or as far as it can, and returns how far that was. The ticks that were
// undone are forgotten.
int rewind_back(Rewind *rewind, World *world, int ticks);

// A stretch of play that another world can go through again.
typedef struct {
    Snapshot start;
    int ticks;
    Command (*commands)[MAX_PLAYERS]; // for each tick
} Clip;

// Copies the last `ticks`, or as many as there are. A clip starts at a snapshot, so it may be
// longer than that. Call it after at least one tick.
Clip *rewind_clip(const Rewind *rewind, int ticks);
void clip_free(Clip *clip); // NULL is allowed
