// Notices that a file, or any file under a folder, was saved. It polls the path and not an open
// file, so a save by rename counts. It waits until the writing has stopped, so a save in
// two writes counts once.
#pragma once

#include <stdbool.h>

#include "base/math/hash.h"
#include "base/os/file.h"

typedef struct {
    PathList paths;
    Hash reported, seen;
    double until_poll, since_change; // seconds
} Watch;

// Only later changes are reported, so start watching before reading.
Watch watch_start(const char *path); // NULL watches nothing
void watch_add(Watch *watch, const char *path);
void watch_free(Watch *watch);

// Call each frame with the time since the last. True once for each save.
bool watch_changed(Watch *watch, double seconds);
