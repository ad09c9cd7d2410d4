// The replays kept in a folder, which has a subfolder for each ReplayFolder.
#pragma once

#include "replay/replay.h"

#define LIBRARY_FOLDER "replays" // in the user's folder

typedef enum {
    REPLAYS_RECENT,    // the last levels played
    REPLAYS_BEST,      // one for each slot
    REPLAYS_RUNS,      // the last whole runs
    REPLAYS_UNDER_WAY, // what there is so far of each unfinished run
    REPLAYS_COUNT
} ReplayFolder;

extern const char *const REPLAYS_FOLDERS[REPLAYS_COUNT];

static inline bool library_is_numbered(ReplayFolder folder) {
    return folder == REPLAYS_RECENT || folder == REPLAYS_RUNS;
}

enum { LIBRARY_RECENT = 30 };

// Adds a replay's file under the next number, and deletes the oldest beyond LIBRARY_RECENT.
bool library_add_recent(const char *folder, ReplayFolder into, const Text *file,
                        Diagnostics *diagnostics);

// Replaces the replay of `slot`, which is a plain file name for a level or a mode.
bool library_set(const char *folder, ReplayFolder into, const char *slot, const Text *file,
                 Diagnostics *diagnostics);

// Where the best of a slot is kept. The caller frees it.
char *library_best_path(const char *folder, const char *slot);

typedef struct {
    char *path;
    bool readable; // else the summary is zero
    ReplaySummary summary;
} LibraryEntry;

typedef LIST(LibraryEntry) LibraryList;

// The numbered ones newest first, and the others by slot. It reads only the summaries.
LibraryList library_list(const char *folder, ReplayFolder subfolder);
void library_list_free(LibraryList *list);
