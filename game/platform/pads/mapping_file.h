// Reads and edits the user's gamecontrollerdb.txt.
#pragma once

#include "platform/pads/mapping.h"

#define MAPPING_FILE_NAME "gamecontrollerdb.txt"

typedef LIST(PadMapping) MappingList;

// The mappings for this system, in order. A missing file has none.
MappingList mapping_file_read(const char *path, Diagnostics *diagnostics);
void mapping_list_free(MappingList *list);

// Turns this system's lines for `guid` into comments, and adds `added` unless it is NULL. Every
// other byte stays as it is. A file that cannot be read is left alone.
bool mapping_file_replace(const char *path, const char *guid, const PadMapping *added,
                          Diagnostics *diagnostics);
