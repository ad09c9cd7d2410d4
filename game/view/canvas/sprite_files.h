// Reads the files of a sprites/ folder into a sprite library.
#pragma once

#include "view/canvas/sprite_library.h"

// Reads what is new or changed under `folder` into that layer. A broken file keeps its last good
// picture. A pack's folder is held to the limits of picture_limits.h.
void sprite_files_read(SpriteLibrary *library, const char *folder, SpriteLayer layer,
                       Diagnostics *diagnostics);
