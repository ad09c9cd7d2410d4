// Starts the windowed game. This is the one place that connects the shell to the screens.
#pragma once

#include "app/app.h"
#include "app/arguments.h"

// Creates the application with the title screen open. Returns NULL after errors, which it prints.
App *launch_title(const Arguments *arguments);
bool launch_has_failed(void); // the last call returned NULL

// Runs a whole command: launches, lets `open` push its screen, and runs until the game ends. The
// status is a failure when `open` returns false.
Status launch_run(const Arguments *arguments, bool (*open)(App *app, const Arguments *arguments));
