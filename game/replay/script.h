// An input script: player one's controls, for a number of ticks a line. What a line leaves out is
// released, but the aim stays.
//
//     30 move=1,0 aim=90 fire
//     1 dash
#pragma once

#include "base/diagnostics.h"
#include "sim/command.h"

typedef struct {
    int ticks;
    Command command;
} ScriptStep;

typedef LIST(ScriptStep) Script;

// Both report every mistake and return false after one. Free the script's items either way.
bool script_parse(Script *script, const char *path, const char *bytes, size_t size,
                  Diagnostics *diagnostics);
bool script_load(Script *script, const char *path, Diagnostics *diagnostics);
