// The replays kept in a folder: the last runs under recent/, and under best/ one for each slot.
#pragma once

#include "replay/replay.h"

#define LIBRARY_FOLDER "replays" // in the user's folder

enum { LIBRARY_RECENT = 30 };

// Adds a replay's file to the last runs, and deletes the oldest beyond LIBRARY_RECENT.
bool library_add_recent(const char *folder, const Text *file, Diagnostics *diagnostics);

// Replaces the best of `slot`, which is a plain file name for a level or a mode.
bool library_set_best(const char *folder, const char *slot, const Text *file,
                      Diagnostics *diagnostics);

// Where that is kept. The caller frees it.
char *library_best_path(const char *folder, const char *slot);

typedef enum { REPLAYS_RECENT, REPLAYS_BEST, REPLAYS_COUNT } ReplayFolder;

typedef struct {
    char *path;
    bool readable; // else the summary is zero
    ReplaySummary summary;
} LibraryEntry;

typedef LIST(LibraryEntry) LibraryList;

// The last runs newest first, or the best by slot. It reads only the summaries.
LibraryList library_list(const char *folder, ReplayFolder subfolder);
void library_list_free(LibraryList *list);
