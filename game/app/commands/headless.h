// What the commands without a window share. These print their own messages on standard error.
#pragma once

#include "app/commands/commands.h"
#include "app/data.h"
#include "app/level_file.h"
#include "sim/world.h"

// Prints the diagnostics and empties them.
void headless_report(Diagnostics *diagnostics);

// Free the data either way.
bool headless_load_data(GameData *data);

// A command's level, ready for its first tick.
typedef struct {
    GameData data;
    LevelFile file;
    World *world;
} Headless;

// Opens the level that the first operand names. Close it either way.
bool headless_open(Headless *headless, const Arguments *arguments);
void headless_close(Headless *headless);

// Adds `"result":"won","ticks":5400,...`, without braces, so that a command can add fields.
void headless_add_result_fields(Text *out, const World *world);

// One line on standard output: JSON, or a sentence.
void headless_print_result(const World *world, bool json);
