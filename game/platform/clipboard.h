// The system's clipboard, as UTF-8 text.
#pragma once

#include "base/text/text.h"

// False when the system refused it. Call it in answer to a key or a click, since a browser lets a
// page copy only then.
bool clipboard_copy(const char *text);

// Adds the clipboard's text to `text`. A browser hands it over only with the keys for pasting, and
// until then this gives what was last copied or pasted in the game.
void clipboard_paste(Text *text);
