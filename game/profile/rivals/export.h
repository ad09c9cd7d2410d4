// Copies a replay to where the player can find it, under a name that says whose it is.
#pragma once

#include "base/diagnostics.h"

// Drops the characters that a file's name cannot have on some system, and dots.
void export_plain_name(char *name);

// Writes exports/PILOT.MODE-SCORE.replay in the user's folder, with a number if that name is taken
// by another replay. Returns its path, which the caller frees, or NULL after errors.
char *replay_export(const char *path, const char *user_folder, const char *pilot,
                    Diagnostics *diagnostics);
