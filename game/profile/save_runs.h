// An unfinished run in a save: its [run] section, and those that follow it with each player's ship,
// and with the route, the levels flown and the open deals of a Descent.
#pragma once

#include "base/config.h"
#include "modes/run.h"

enum { MAX_DATE = 99991231 };

// Whether the section is a [run], or one that belongs to the run before it.
bool save_is_run_section(const ConfigSection *section);

// A [run] replaces all of `run`. For the others `run` is NULL when they follow none.
void save_read_run_section(RunState *run, const ConfigSection *section, Diagnostics *diagnostics);

// `index` is the run's, from 0. This includes players who have left, since they may come back.
void save_write_run(const RunState *run, int index, Text *out);
