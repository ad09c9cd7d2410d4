// `pushout replay --verify` for the replay of a whole run.
#pragma once

#include "profile/rivals/run_replay.h"

void verify_run(const RunReplay *replay, const char *path, bool json, Diagnostics *diagnostics);
