// Shows why the game did not start as it was asked to, when nobody reads standard error.
#pragma once

#include "app/arguments.h"

// Call after a failure. `from_launcher` says that the command line had that flag. A command that
// needs no display shows nothing, and only a start by a desktop waits for the player.
void start_error_show(const Arguments *arguments, bool from_launcher);
