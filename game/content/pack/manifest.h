// Reads the keys at the top of pack.def, which say what the pack is.
#pragma once

#include "content/pack/pack.h"

// Sets the pack's id and texts from its `manifest`, even when it returns false after errors.
bool manifest_read(Pack *pack, Diagnostics *diagnostics);

// The id for a pack's name or title, in any script. An id gives itself.
void manifest_id(const char *name, char id[PACK_ID_SIZE]);

// The length of the text as it was typed, without a comment after it or the quotes before that.
size_t manifest_typed_text(const ConfigEntry *entry, const char **start);
