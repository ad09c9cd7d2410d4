// The shipped challenges, easiest first. Each is an ordinary level that is played by itself.
#pragma once

#include "modes/run.h"

enum { CHALLENGE_COUNT = 16, NO_CHALLENGE = -1 };

// Saves and --challenge use these, so none is ever changed.
extern const char *const CHALLENGE_NAMES[CHALLENGE_COUNT];

// What their level files measure, by which the records of two saves are compared.
extern const Metric CHALLENGE_METRICS[CHALLENGE_COUNT];

// `folder` is the shipped levels/ folder. The caller frees the path.
char *challenge_path(const char *folder, int index);

// Which of them that file is, or NO_CHALLENGE. `path` may be NULL.
int challenge_at(const char *folder, const char *path);

// Turns the run of one challenge into a new run of another.
void challenge_switch(Run *run, const char *folder, int index);
