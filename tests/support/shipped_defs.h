// For the drivers that run without check.
#pragma once

#include <stdio.h>

#include "content/defs.h"

// NULL after errors, which it prints. Release the result with defs_free().
static inline Defs *shipped_defs_load(void) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    return defs;
}
