// Keeps a save in a store.
#pragma once

#include "profile/save.h"
#include "profile/store.h"

// The `validate` of a save's StoreKind.
FileState save_validate(const char *path, const Text *bytes, Diagnostics *diagnostics);

// Fills an empty save from a store that was just opened. The store then counts as unchanged.
void save_read_store(Save *save, Store *store);

// Merges in what another copy of the game has written since. True when there was something.
bool save_reread_store(Save *save, Store *store, Notices *notices);

// Reread first, with the profile held.
bool save_write_store(Save *save, Store *store, Notices *notices);
