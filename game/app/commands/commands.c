#include "app/commands/commands.h"

#include <limits.h>
#include <string.h>

#define TAKES(name) FLAG_BIT(FLAG_##name)
#define SETUP (TAKES(SEED) | TAKES(DIFFICULTY) | TAKES(PLAYERS) | TAKES(SHIP) | TAKES(PACK))
#define RUNS (TAKES(CAMPAIGN) | TAKES(MODE))

const Subcommand SUBCOMMANDS[SUBCOMMAND_COUNT] = {
    {"play", "[LEVEL|PACK]", "Start a level at once, or open a pack", 0, 1,
     SETUP | RUNS | TAKES(TERMS) | TAKES(CHALLENGE) | TAKES(RACE) | TAKES(HITBOXES) |
         TAKES(RECORD) | TAKES(SIZE),
     0, run_play},
    {"edit", "LEVEL", "Open the editor; a new name starts from a template", 1, 1,
     SETUP | TAKES(SIZE), 0, run_edit},
    {"check", "LEVEL|PACK|DEF...", "Report every error and warning", 1, INT_MAX,
     (SETUP & ~TAKES(SEED)) | TAKES(PLAY) | TAKES(TICKS) | TAKES(PROOF) | TAKES(SAVE_PROOF) |
         TAKES(JSON),
     0, run_check},
    {"list", "[LEVEL|PACK]", "List the kinds that a level can name, with their properties", 0, 1,
     TAKES(PACK) | TAKES(JSON), 0, run_list},
    {"bot", "LEVEL|PACK", "Let the bot play", 1, 1,
     SETUP | RUNS | TAKES(SKILL) | TAKES(DEPTH) | TAKES(TERMS) | TAKES(GO_ON) | TAKES(TICKS) |
         TAKES(TRACE) | TAKES(RECORD) | TAKES(JSON),
     0, run_bot},
    {"sim", "LEVEL", "Play a script of inputs to its end", 1, 1,
     SETUP | TAKES(INPUT) | TAKES(TRACE) | TAKES(RECORD) | TAKES(JSON), TAKES(INPUT), run_sim},
    {"shot", "LEVEL", "Save a frame of the bot's play as a PNG", 1, 1,
     SETUP | TAKES(SKILL) | TAKES(OUTPUT) | TAKES(TICK) | TAKES(HITBOXES) | TAKES(INSPECT) |
         TAKES(FRAMES) | TAKES(EVERY) | TAKES(WHOLE) | TAKES(SIZE) | TAKES(JSON),
     TAKES(OUTPUT), run_shot},
    {"replay", "FILE", "Watch a replay, or verify it", 1, 1,
     TAKES(VERIFY) | TAKES(HITBOXES) | TAKES(SIZE) | TAKES(JSON), 0, run_replay},
    {"convert", "IN OUT", "Convert a .lvl to Tiled's .tmx, or a .tmx or .tmj to .lvl", 2, 2,
     TAKES(PACK) | TAKES(WALLS), 0, run_convert},
    {"tileset", "", "Write a Tiled tileset, with the kinds of a pack", 0, 0,
     TAKES(PACK) | TAKES(OUTPUT), TAKES(OUTPUT), run_tileset},
    {"generate", "[ROOM]", "Write a random level, or one that tries a room", 0, 1,
     TAKES(SEED) | TAKES(DEPTH) | TAKES(LANE) | TAKES(KIND) | TAKES(PACK) | TAKES(OUTPUT), 0,
     run_generate},
    {"new", "FOLDER", "Write a small pack to start from", 1, 1, 0, 0, run_new},
    {"pack", "FOLDER", "Check a pack, and write it as one file to share", 1, 1, TAKES(OUTPUT), 0,
     run_pack},
    {"link", "LEVEL", "Print a link that holds the level, to share", 1, 1,
     TAKES(PACK) | TAKES(SITE), 0, run_link},
};

const Subcommand OPEN_FILE = {"play",  "LEVEL|PACK|REPLAY", "Open a file", 1, 1, TAKES(SIZE), 0,
                              run_open};

const Subcommand *subcommand_find(const char *name) {
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        if (strcmp(SUBCOMMANDS[i].name, name) == 0)
            return &SUBCOMMANDS[i];
    return NULL;
}
