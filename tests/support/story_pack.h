// A pack of three short levels that uses every part of a story.
#pragma once

#include "support/folder.h"

// Flying to the right wins it.
#define STORY_PACK_CORRIDOR "[map]\n######\n#P.X.#\n######\n"

// The keys at the top of its pack.def. Its id is "deep-yard".
#define STORY_PACK_TOP "format = 1\ntitle = Deep Yard\nauthor = Your name\nversion = 1\n"

// Writes it as the folder `name`, and returns that folder's path. Its levels are one, two and
// three. It has an enemy of its own, wasp, and its gunner has 1 hp.
TestPath story_pack_write(const TestPath *folder, const char *name);
