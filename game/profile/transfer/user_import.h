// Merges another user's folder into the open profile and its folder. Nothing that is there is lost,
// and importing the same files again changes nothing. docs/files.md has the rule for each file.
#pragma once

#include "profile/profile.h"
#include "profile/transfer/user_files.h"

typedef enum {
    IMPORTED_SAVES, // that gained something
    IMPORTED_SETTINGS,
    IMPORTED_LEVELS,
    IMPORTED_PACKS,
    IMPORTED_REPLAYS,
    IMPORTED_OTHERS,
    IMPORTED_KIND_COUNT
} ImportedKind;

typedef struct {
    int counts[IMPORTED_KIND_COUNT]; // of what is new here
    PathList renamed;                // the names of levels and packs whose own were taken
} Imported;

typedef struct {
    Profile *profile;
    const char *folder;
    const Campaign *campaign; // the shipped one, by which an older save earns its feats
    const Defs *defs;         // likewise
} ImportTarget;

// A file with an error is passed over, and the others are still imported.
Imported user_import(ImportTarget into, const UserFiles *from, Diagnostics *diagnostics);
void imported_free(Imported *imported);
