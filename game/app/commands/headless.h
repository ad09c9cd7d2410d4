// Helpers for the commands that run without a window. They print their own messages on standard
// error.
#pragma once

#include "app/commands/commands.h"
#include "app/commands/json_lines.h"
#include "app/data.h"
#include "app/level_file.h"
#include "session/session.h"

// Prints the diagnostics and empties them.
void headless_print_diagnostics(Diagnostics *diagnostics);

// Call data_free even when this fails.
bool headless_load_data(GameData *data);

// Sets `pack` to the path of the pack that --pack names, or else of the one that `level` needs, or
// else to NULL. The caller frees it. `level` may be NULL.
bool headless_find_pack(const Arguments *arguments, const char *level, char **pack,
                        Diagnostics *diagnostics);

// As headless_load_data, with that pack in force.
bool headless_load_pack(GameData *data, const Arguments *arguments, const char *level);

// The seed, difficulty and players of the command line.
Setup headless_setup(const Arguments *arguments);

// A command's level, ready for its first tick.
typedef struct {
    GameData data;
    LevelFile file;
    Session *session;
} Headless;

// Opens the level that the first operand names, and starts a session on it, which records if
// --record was given. Call headless_close even when this fails.
bool headless_open(Headless *headless, const Arguments *arguments, SessionOptions options);
void headless_close(Headless *headless);

// Writes the session's recording, if it has one, to the file that --record names. False on failure.
bool headless_save_recording(const Session *session, const Arguments *arguments);

// A new object with the fields "result", "ticks", "score" and the rest, for a command to add to.
json_t *headless_result_json(const World *world);
json_t *headless_progress_json(const Progress *progress, const World *world);

// One line on standard output: JSON, or a sentence.
void headless_print_result(const World *world, bool json);
void headless_print_progress(const Progress *progress); // the sentence
