// The files whose definitions are in force in a level: the shipped ones, its pack's and its own.
#pragma once

#include "base/string_index.h"
#include "editor/editor.h"
#include "editor/range/def_file.h"

// It does not own its strings.
typedef struct {
    const char *shipped, *pack; // the folders of .def files; `pack` may be NULL or missing
    bool sealed;                // the pack cannot be written to
} DefFolders;

typedef LIST(const Excerpt *) ExcerptList;

typedef struct {
    DefFolders folders;
    LIST(DefFile *) files; // from the lowest layer up, so the level is the last
    ExcerptList all;       // in the same order
    StringIndex in_force;  // from a key to its last place in `all`
    LIST(Config) themes;   // the pack's theme files, which are part of its layer but are not edited
} DefSources;

DefSources sources_read(DefFolders folders, const Editor *editor);
void sources_free(DefSources *sources);

const Excerpt *sources_find(const DefSources *sources, const char *key);  // in force, or NULL
const DefFile *sources_file(const DefSources *sources, const char *path); // or NULL

// False for the shipped files and those of a sealed pack.
bool sources_can_write(const DefSources *sources, const DefFile *file);

// Lists the sections in force that these use, such as their phases, attacks and bullets, and what
// those use. Each comes after its first user, and none has the key of one of `users`.
ExcerptList sources_used_by(const DefSources *sources, const DefFile *users);
