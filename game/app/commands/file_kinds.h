// Refuses a file of the game's that was given to a command or an option that takes another sort.
#pragma once

#include "app/arguments.h"

// Prints its errors. The files of `check` are left to its report, and a script to `sim`.
bool arguments_name_right_kinds(const Arguments *arguments);

bool check_takes_file(const Arguments *arguments, const char *path, Diagnostics *diagnostics);
