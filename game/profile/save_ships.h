// The [ship] sections of a save: each player's loadout, and the picks that are still due.
#pragma once

#include "base/config.h"
#include "modes/run.h"

// [ship 2.3] is the third player of [run 2], which it follows. `run` is NULL when it follows none.
void save_read_ship(RunState *run, const ConfigSection *section, Diagnostics *diagnostics);

// `index` is the run's, from 0. This includes players who have left, since they may come back.
void save_write_ships(const RunState *run, int index, Text *out);
