// Adds a pack's sounds to a bank. They are ordinary files, found by their names, with no index.
#pragma once

#include "platform/audio/bank.h"

// Decodes every effect under `root`/sound and opens every piece, so that each fault is found now.
// False after errors.
bool pack_sounds_add(SoundBank *bank, const char *root, Diagnostics *diagnostics);

// Adds only their names, and opens no file.
void pack_sounds_list(SoundBank *bank, const char *root, Diagnostics *diagnostics);
