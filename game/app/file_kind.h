// Tells the game's own sorts of file apart, for a drop on the window and for the command line.
#pragma once

#include "base/diagnostics.h"

typedef enum {
    FILE_KIND_LEVEL, // also whatever is none of the others, since a level may have any name
    FILE_KIND_REPLAY,
    FILE_KIND_PACK, // a zip or any folder
    FILE_KIND_MANIFEST,
    FILE_KIND_DATA,  // definitions or interface text
    FILE_KIND_SAVED, // a save, settings or an export of them
    FILE_KIND_GHOST,
    FILE_KIND_TILESET,
    FILE_KIND_ZIP, // under a name that no pack has
    FILE_KIND_COUNT
} FileKind;

#define FILE_KIND_BIT(kind) (1u << (kind))

// By the file's content where that tells, and otherwise by its name in any letter case.
FileKind file_kind_of(const char *path);

// The pack that a FILE_KIND_PACK or FILE_KIND_MANIFEST stands for. The caller frees it.
char *file_pack_root(const char *path);

// False, with an error that says what the file is and which command takes it, when it is plainly of
// none of the `kinds`. `wanted` names those, as in "a level". What is missing or unknown is left to
// the reader, whose error says more.
bool file_is_of_kinds(const char *path, unsigned kinds, const char *wanted,
                      Diagnostics *diagnostics);
