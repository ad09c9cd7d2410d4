// Checks that a level which parsed can also be won, as `pushout check` does. It finds objects
// inside walls and names that nothing defines, and asks level/solver whether the goal can be met.
#pragma once

#include "level/format/blueprint.h"

typedef struct {
    bool lenient; // what would be an error is a warning
    int players;  // the ships that doubts count on. An error holds for a party of any size
} CheckOptions;

#define CHECK_STRICT ((CheckOptions){.players = 1})                   // for `check` and the editor
#define CHECK_LENIENT ((CheckOptions){.lenient = true, .players = 1}) // for play

// Checks a level that was compiled from `blueprint`. After parse errors it reports only the
// problems that those errors cannot have caused. False when it found an error, even in a
// lenient check.
bool level_check_compiled(const Level *level, const Blueprint *blueprint, const Document *document,
                          CheckOptions options, Diagnostics *diagnostics);

// Checks a level that came from another kind of file. Messages give its line numbers, but do not
// quote the lines.
bool level_check_imported(const Level *level, const char *path, CheckOptions options,
                          Diagnostics *diagnostics);

// Parses and checks a level, and sorts the diagnostics of both by line. NULL only when the level
// does not parse.
Level *level_check(const char *path, const char *bytes, size_t size, const Defs *defs,
                   CheckOptions options, Diagnostics *diagnostics);
