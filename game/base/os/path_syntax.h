// How this system writes a path. A slash parts names everywhere, and the game writes only that. On
// Windows a backslash does too, and a path may start with a drive or a server.
#pragma once

#include <stdbool.h>
#include <stddef.h>

const char *path_separators(void); // for strcspn and the like; the system's usual one is first

// The length of "/", "C:\", "C:" or "\\server\share\" at the start. Zero for a path that can be
// joined to a folder.
size_t path_root_length(const char *path);

bool path_ignores_case(void);

// Makes slashes of them on every system, for a path in a file that may have been written on
// Windows.
void path_turn_backslashes(char *path);

// The path with the system's usual separator, for a player to read or paste. The caller frees it.
char *path_as_shown(const char *path);
