// Brings a save from another machine or browser into the open profile.
#pragma once

#include "profile/profile.h"

typedef struct {
    const char *pack_id; // whose save it is: "" for save.txt, or the ID of saves/pack-ID.txt
    const char *path;    // only for messages
    const Text *bytes;
} ImportedSave;

typedef enum { IMPORT_FAILED, IMPORT_NOTHING_NEW, IMPORT_MERGED } ImportResult;

// Keeps the best of each record, loses nothing of the present save, and writes the result. Doing it
// again changes nothing. A damaged or newer save is an error and changes nothing. The campaign and
// the definitions are the shipped ones, by which an older save earns its feats.
ImportResult profile_import_save(Profile *profile, ImportedSave imported, const Campaign *campaign,
                                 const Defs *defs, Diagnostics *diagnostics);
