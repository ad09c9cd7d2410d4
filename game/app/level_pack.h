// Finds the pack that a level file needs.
#pragma once

#include "app/data.h"

// The user's packs/ folder, which the caller frees, or NULL when the system has no such place.
char *user_packs_folder(void);

// Sets `pack` to the path of the pack that the level lies in, or else of the installed one that its
// header names with `pack =`, or else to NULL. The caller frees it. False, with an error that names
// the pack, when that is not installed. The level need not exist.
bool level_pack_find(const char *level, char **pack, Diagnostics *diagnostics);

// Warns when the level's header names another pack than this one, which it is opened with.
void level_pack_check_name(const char *level, const Pack *pack, Diagnostics *diagnostics);

// Call this when a level has failed to open with `data`. If an installed pack defines what it
// lacks, the errors come to say so.
void level_pack_suggest(const char *level, const GameData *data, Diagnostics *diagnostics);
