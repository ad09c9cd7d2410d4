// Shortens diagnostics to a few lines that fit on the screen.
#pragma once

#include "base/diagnostics.h"

// Sets `problem` to the first few errors, one on each line, without the folders of their paths.
void errors_summarise(const Diagnostics *diagnostics, Text *problem);

// The same, and then prints all of the diagnostics on standard error and empties them.
void errors_report(Text *problem, Diagnostics *diagnostics);
