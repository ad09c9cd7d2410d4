// Takes a world back by up to ten seconds. It keeps a snapshot every two seconds and the
// commands since, and plays forward from the nearest one, so its memory does not grow.
#pragma once

#include "sim/world.h"

enum { REWIND_TICKS = 10 * TICKS_PER_SECOND };

typedef struct Rewind Rewind;

// For one world.
Rewind *rewind_create(void);
void rewind_free(Rewind *rewind);

// Call just before each world_step, with the same commands.
void rewind_record(Rewind *rewind, const World *world, const Command *commands);

// How many ticks back the world can go.
int rewind_available(const Rewind *rewind);

// Goes back by `ticks`, or as far as it can, and returns how far that was. The ticks that were
// undone are forgotten.
int rewind_back(Rewind *rewind, World *world, int ticks);
