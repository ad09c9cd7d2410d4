// The saves of packs. Each pack has a file of its own, named after its id, so that no pack can harm
// another's progress, and that of a pack that is absent or broken is left alone.
#pragma once

#include "profile/save_store.h"

typedef struct {
    char id[PACK_ID_SIZE];
    char name[PACK_ID_SIZE + 16]; // of the file
    StoreKind kind;
    Store store;
    Save save;
} PackSave;

typedef struct {
    char *folder; // NULL when nothing is kept
    LIST(PackSave *) open;
} PackSaves;

PackSaves pack_saves_start(const char *user_folder); // which may be NULL
void pack_saves_free(PackSaves *saves);

// Reads the pack's file on first use. The result stays valid until pack_saves_free.
PackSave *pack_saves_find(PackSaves *saves, const char *id, Notices *notices);

// Writes those that have changed. False if a write failed.
bool pack_saves_write(PackSaves *saves, Notices *notices);
