// Generated levels from the shipped rooms, for programs that run in the project's folder.
#pragma once

#include <stdlib.h>

#include "level/generate/generate.h"
#include "support/shipped_defs.h"

// An ordinary level of the first lane. The caller frees it.
static inline Text generated_text(const Defs *defs, uint64_t seed, int depth) {
    const GenerateRequest request = {seed, depth, .rooms = {"levels", NULL, defs}};
    Diagnostics diagnostics = {0};
    Text text = {0};
    if (!generate_level(&request, &text, &diagnostics)) {
        diagnostics_print(&diagnostics, stderr);
        abort();
    }
    diagnostics_free(&diagnostics);
    return text;
}

static inline Text generated_shipped(uint64_t seed, int depth) {
    Defs *defs = shipped_defs_load();
    const Text text = generated_text(defs, seed, depth);
    defs_free(defs);
    return text;
}
