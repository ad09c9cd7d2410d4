// Reads the .lang files of a folder, and finds the languages on a search path.
#pragma once

#include "base/config.h"
#include "base/search_path.h"

// docs/options.md lists the same numbers.
enum {
    MAX_LANGUAGES = 30,         // of a pack
    MAX_LANGUAGE_TEXTS = 20000, // of one language in one folder
    MAX_TEXT_CHARACTERS = 4000,
};

// `key` has the prefix of its heading, and `text` its line breaks. Neither outlives the call.
typedef void TakeText(void *user, const char *key, const char *text, Place place);

// Passes each text of the folder lang/`code` under `root` to `take`, and returns how many files
// there were.
int language_files_read(const char *root, const char *code, TakeText *take, void *user,
                        Diagnostics *diagnostics);

// The names of the folders of lang/ that hold a .lang file, each once, the shipped ones first. Free
// the list with path_list_free.
PathList language_codes(SearchPath search);
