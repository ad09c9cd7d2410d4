// Where the system keeps a user's data.
#pragma once

// The game's folder there, which the caller frees, or NULL when the system has none. It is the one
// that SDL_GetPrefPath gives, but that also makes the folder, which a command that only reads
// should not do.
char *user_folder_path(void);
