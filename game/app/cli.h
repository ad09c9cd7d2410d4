// Parses the command line and writes its help. One table of commands and one of flags drive both,
// so a flag that a command does not take is always a usage error.
#pragma once

#include "app/arguments.h"

#define PUSHOUT_VERSION "1.0.0"

// Returns false on wrong usage, with the reason in `error`. Call cli_free even then.
bool cli_parse(Arguments *arguments, int argc, const char *const *argv, Text *error);
void cli_free(Arguments *arguments);

// Whether the flag that a desktop entry passes is there: see start_error.h.
bool cli_is_from_launcher(int argc, const char *const *argv);

// Adds the help for one command, or for NULL the list of all commands.
void cli_help(const Subcommand *command, Text *out);
