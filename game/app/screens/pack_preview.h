// What the packs screen shows of a pack. It is read without putting the pack in force, so a broken
// one harms nothing.
#pragma once

#include "app/app.h"

// A zeroed value has not been read.
typedef struct {
    bool read;
    const char *path;    // the caller's
    GameData data;       // its `pack` is NULL when the pack is broken
    char *title, *about; // in the player's language
    Level *level;        // the first, or NULL
    Text problem;
} PackPreview;

void pack_preview_read(const App *app, const char *path, PackPreview *preview);
void pack_preview_free(PackPreview *preview);

// How far the player is, on the difficulty on which they have come furthest.
typedef struct {
    Difficulty difficulty;
    int cleared, count;
    int64_t best_score; // of a finished campaign on that difficulty, or 0
} PackProgress;

PackProgress pack_preview_progress(const App *app, const PackPreview *preview);
