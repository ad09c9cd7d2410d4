// A pack: a folder or a zip file that holds pack.def, and levels, definitions, art and sound that
// lie over the shipped data. While it is open, the paths under `root` work with base/os/file.h,
// and lead nowhere outside it.
#pragma once

#include "content/pack/campaign.h"
#include "content/pack/label.h"
#include "content/pack/storage.h"

#define PACK_MANIFEST "pack.def"
#define PACK_SUFFIX ".pushout"

enum { PACK_FORMAT = 1 };

typedef struct {
    char *root;   // the folder or the zip file; for the shipped pack, the assets folder
    char *levels; // the folder that holds the campaign's levels

    // Small ASCII letters, digits and hyphens: safe as a key in a save and as a file name. A folder
    // and its zip have the same one. Only the shipped pack's is empty.
    char id[PACK_ID_SIZE];
    char *title, *author, *version, *about; // printable UTF-8; "" when left out
    bool shipped;
    bool sealed; // a zip file, which cannot be written to
    Config manifest;
    Campaign campaign;
    PackStorage *storage; // NULL for the shipped pack
} Pack;

// Both return NULL after errors. The shipped pack's `levels` is the folder campaign in `levels`.
Pack *pack_open(const char *path, Diagnostics *diagnostics);
Pack *pack_open_shipped(const char *assets, const char *levels, Diagnostics *diagnostics);
void pack_close(Pack *pack); // NULL is allowed

// As pack_open, but errors in the manifest only leave the campaign empty, so that the other files
// can be checked too.
Pack *pack_open_to_check(const char *path, Diagnostics *diagnostics);

// Reads only the top of the manifest, which is quick, and leaves the pack's files closed.
Pack *pack_glance(const char *path, Diagnostics *diagnostics);

// True for what is meant as a pack, even a broken one: a folder that holds pack.def, or a file that
// ends in .pushout or .zip.
bool pack_is_at(const char *path);

// The path of the nearest pack that the file lies in, which the caller frees, or NULL. The file
// need not exist.
char *pack_containing(const char *path);

// The path of the only folder in `folder` that is a pack, as unzipping leaves one, or NULL. The
// caller frees it.
char *pack_inside(const char *folder);

// True for the assets folder of any copy of the game. Its pack.def is the shipped campaign's.
bool pack_is_assets_folder(const char *folder);
