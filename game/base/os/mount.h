// Makes the functions of file.h serve the paths under a folder or a zip file, and keeps those paths
// inside it: ".." does not lead out, and no link is followed. Names are found alike in both: letter
// case matters, and the way that an accent is stored does not. Only the main thread may mount.
#pragma once

#include "base/diagnostics.h"
#include "base/math/hash.h"
#include "base/os/file_entry.h"

// A zip's files. The reader is a pointer so that a program that opens no zip needs no libzip.
typedef struct {
    const FileEntries *files; // sorted, with composed names; it must outlive the mount
    bool (*read)(void *archive, const FileEntry *file, Text *bytes, Diagnostics *diagnostics);
    void *archive;
} MountedZip;

typedef struct {
    char *root;            // as it was given
    char *absolute, *real; // its other spellings
    MountedZip zip;        // zeroed for a folder
    int64_t modified;      // of the zip
    Hash stamp;
} Mount;

// The latest mount of a root serves it. `root` is a simplified path that does not end in "..".
Mount *mount_add(const char *root, MountedZip zip);
void mount_remove(Mount *mount); // NULL is allowed

typedef enum { REACH_INSIDE, REACH_LEAVES, REACH_LINK } Reach;

// Where a path leads.
typedef struct {
    const Mount *mount; // NULL for a path that is under none, and then the rest is empty
    Reach reach;
    bool
        misspelt; // the system would take it for something of another name, so it counts as missing
    char *name;   // from the root, simplified and composed
    char *on_disk; // in a folder: the path as the operating system spells it
} MountedPath;

MountedPath mount_locate(const char *path);
void mounted_path_free(MountedPath *located);
