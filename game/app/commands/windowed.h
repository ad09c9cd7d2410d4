// Helpers for the commands that open a window on a level or a pack.
#pragma once

#include "app/app.h"
#include "app/commands/commands.h"

// Tries the pack that the command line asks for, if any, so that a broken one is refused before a
// window opens. It prints the errors.
bool windowed_pack_opens(const Arguments *arguments);

// The same for the level that the first operand names, and for a replay.
bool windowed_level_reads(const Arguments *arguments);
bool windowed_replay_reads(const char *path);

// Puts that pack in force. False after errors, which it prints.
bool windowed_use_pack(App *app, const Arguments *arguments);
