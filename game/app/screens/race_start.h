// Starts a race against the replay in a file.
#pragma once

#include "app/play/play_screen.h"

// The rival's name: that of the file up to its first dot, or for one of the player's own, a word
// that says so.
Phrase race_rival_name(const App *app, const char *path);

typedef enum {
    RACE_STARTED,
    RACE_FAILED,       // it has reported why
    RACE_WOULD_END_RUN // the run under way in that mode; nothing has changed
} RaceStart;

// Of `options` it uses `record`, `hitboxes` and `at_once`.
RaceStart race_start(App *app, const char *path, PlayRequest options, bool may_end_run);
