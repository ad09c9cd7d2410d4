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
