// The packs in a folder such as the user's packs/, and copying one there.
#pragma once

#include "content/pack/pack.h"

#define PACKS_FOLDER "packs" // in the user's folder

typedef struct {
    char *path;
    Pack *pack;           // from pack_glance; NULL when it is broken
    Diagnostics problems; // why it is
    bool example;         // it came with the game, and a user's own may well have its title
} InstalledPack;

typedef LIST(InstalledPack) InstalledPacks;

// Every pack directly in `folder`, by title, with the broken ones last. Of several with one id, the
// latest to be changed is first. Only manifests are read. `folder` may be NULL or missing.
InstalledPacks installed_list(const char *folder);
void installed_free(InstalledPacks *packs);

// The first with this name or title, or else with this file name, or NULL. It may be broken. An
// example is found only by its name.
const InstalledPack *installed_find(const InstalledPacks *packs, const char *name);

// The bytes of a pack's file, or of a zip of its folder. The pack need not open.
bool pack_read_as_zip(const char *path, Text *bytes, Diagnostics *diagnostics);

typedef enum {
    INSTALL_FAILED,
    INSTALL_ADDED,
    INSTALL_ALREADY_THERE, // the very same file was
    INSTALL_REPLACED,      // another version was, and is now at `kept`
} InstallOutcome;

typedef struct {
    InstallOutcome outcome;
    char *path; // of the installed pack
    char *kept;
} Installation;

// Copies a pack that opens into `folder`, as one file. Another file with its id is first copied to
// the subfolder older/. A folder with its id is somebody's work, and is left alone.
Installation installed_add(const char *folder, const char *path, Diagnostics *diagnostics);

// Copies a pack's folder as a folder, so that it can still be edited. Another folder with its id is
// first zipped into older/.
Installation installed_add_folder(const char *folder, const char *path, Diagnostics *diagnostics);
void installation_free(Installation *installation);
