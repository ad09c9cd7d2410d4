// The table of the command line's flags, and the reading of their values. cli.c uses it.
#pragma once

#include "app/arguments.h"

typedef struct {
    const char *name;
    const char *value; // as the help shows it; NULL for a switch
    const char *summary;
} FlagInfo;

extern const FlagInfo FLAGS[FLAG_COUNT];

// Reads the flag at `*index`, and advances the index past its value.
bool flag_read(Arguments *arguments, int argc, const char *const *argv, int *index, Text *error);

// Adds what the help says of it.
void flag_summarise(Flag flag, Text *out);

// Adds ": did you mean ...?" when the word is close to one of the names.
void flag_suggest(const char *word, const char *const *names, int count, Text *error);
