// The shipped definitions with a test's own laid over them, as a pack's would be.
#pragma once

#include "content/defs.h"
#include "support/test.h"

// Fails the test when they do not read. Release the result with defs_free.
static inline Defs *extra_defs_load(const char *sections) {
    Diagnostics diagnostics = {0};
    Config config = {0};
    Defs *shipped = defs_load("assets/defs", &diagnostics);
    ck_assert(shipped &&
              config_parse(&config, "extra.def", sections, strlen(sections), &diagnostics));
    Defs *defs = defs_extend(shipped, "extra.def", config.sections.items + 1,
                             config.sections.count - 1, &diagnostics);
    ck_assert_msg(defs, "%s", defs ? "" : diagnostics.list.items[0].message);
    defs_free(shipped);
    config_free(&config);
    diagnostics_free(&diagnostics);
    return defs;
}
