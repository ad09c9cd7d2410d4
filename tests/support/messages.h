// All that some diagnostics say, for assert_contains.
#pragma once

#include "base/diagnostics.h"

// One message on each line. It empties the diagnostics, and lasts until the next call.
static inline const char *take_messages(Diagnostics *diagnostics) {
    static Text messages;
    text_clear(&messages);
    for (int i = 0; i < diagnostics->list.count; i++) {
        diagnostic_format(&diagnostics->list.items[i], &messages);
        text_add(&messages, "\n");
    }
    diagnostics_free(diagnostics);
    *diagnostics = (Diagnostics){0};
    return text_string(&messages);
}
