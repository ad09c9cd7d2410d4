// The shipped campaign, for tests and drivers. `levels` is a folder that holds campaign/.
#pragma once

#include "modes/run.h"

static inline Run *shipped_run_create(const RunState *state, const char *levels, const char *file,
                                      const Defs *defs, Diagnostics *diagnostics) {
    Pack *pack = pack_open_shipped("assets", levels, diagnostics);
    const LevelSources sources = {levels, pack, file, defs};
    Run *run = pack ? run_create(state, &sources, diagnostics) : NULL;
    pack_close(pack);
    return run;
}

// Empty after errors, which it prints.
static inline PathList shipped_campaign_paths(void) {
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open_shipped("assets", "levels", &diagnostics);
    const PathList paths = pack ? campaign_paths(&pack->campaign) : (PathList){0};
    pack_close(pack);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    return paths;
}
