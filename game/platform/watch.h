// Notices that a file, or any file under a folder, was saved. It polls the path and not an open
// file, so a save by rename counts. It waits until the writing has stopped, so a save in
// two writes counts once.
#pragma once

#include <stdbool.h>

#include "base/math/hash.h"
#include "base/os/file.h"

typedef struct WatchedPath WatchedPath;

typedef struct {
    LIST(WatchedPath) paths;
    Hash reported, seen;
    double until_poll, since_change; // seconds
} FileWatch;

// Only later changes are reported, so start watching before reading.
FileWatch watch_start(const char *path); // NULL watches nothing
void watch_add(FileWatch *watch, const char *path);
void watch_free(FileWatch *watch);

// Call each frame with the time since the last. True once for each save.
bool watch_changed(FileWatch *watch, double seconds);
