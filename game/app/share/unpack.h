// Turns a link into a file, so that it plays and is edited as any level is. The files lie in links/
// in the user's folder, apart from the custom levels, and only the latest few stay. A link always
// gives the same path, by which the editor finds its draft again.
#pragma once

#include "app/app.h"

// The file's path, which the caller frees. On failure it is NULL, and `why` gets the reason for the
// player. `user_folder` may be NULL.
char *unpack_link(const char *address, const char *user_folder, const Language *language,
                  Phrase *why);

// Whether the path is that of such a file.
bool unpacked_from_link(const App *app, const char *path);

// The name of that file without its hash and ending.
void unpacked_name(const char *path, char name[NAME_SIZE]);
