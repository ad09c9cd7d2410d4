// The checks that `pushout check` and `pushout pack` run. Each adds what it finds to the report.
#pragma once

#include "app/commands/check/report.h"
#include "app/data.h"

// Checks the level at the report's path with the pack and definitions of `data`.
void check_level(Report *report, const GameData *data);

typedef enum {
    LEVELS_SKIPPED,
    LEVELS_CHECKED,
    LEVELS_LISTED, // checked, with a plain line for each
} LevelChecks;

// Checks the pack at `path`. `data` needs only its folders.
void check_pack(Report *report, const GameData *data, const char *path, LevelChecks levels);

// The same for the shipped data in the assets folder of any copy of the game.
void check_assets(Report *report, const char *assets, LevelChecks levels);

// Checks the .def or .lang file at the report's path: as a part of the pack or of the shipped data
// that it lies in, or else as a layer over `pack`, which is NULL for the shipped one.
void check_data_file(Report *report, const GameData *data, const char *pack);
