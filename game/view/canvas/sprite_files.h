// Reads the files of a sprites/ folder into a sprite library.
#pragma once

#include "view/canvas/sprite_library.h"

// Reads one file, as a stranger's, as the picture of the sprite `name`. Its size is its own. After
// errors the sprite has no picture.
void sprite_files_read_one(SpriteLibrary *library, const char *name, const char *path,
                           Diagnostics *diagnostics);

// Reads what is new or changed under `folder` into that layer. A broken file keeps its last good
// picture. A pack's folder is held to the limits of picture_limits.h.
void sprite_files_read(SpriteLibrary *library, const char *folder, SpriteLayer layer,
                       Diagnostics *diagnostics);

// Adds the name of every sprite on the search path, without its picture.
void sprite_files_list(SpriteLibrary *library, SearchPath search, Diagnostics *diagnostics);
