// A run: levels played one after another under a mode's rules. The play screen and the bot drive it
// alike, and it touches no file but to read levels:
//
//     while (!run_is_over(run)) {
//         run_load_stage, run_setup, world_create, play to an outcome, run_finish;
//         while ((player = run_chooser(run)) != NO_PLAYER) run_pick one of run_offer;
//     }
//
// A level that is lost comes again in the campaign and as a single level, and ends the other modes.
#pragma once

#include "base/os/file.h"
#include "sim/world.h"

typedef enum {
    MODE_LEVEL,
    MODE_CAMPAIGN,
    MODE_DESCENT,
    MODE_DAILY,
    MODE_SURVIVAL,
    MODE_BOSS_RUSH,
    MODE_COUNT
} Mode;

extern const char *const MODE_NAMES[MODE_COUNT]; // "level" to "boss_rush"

enum { OFFER_SIZE = 3, LEVELS_PER_ZONE = 5, MAX_STAGE = 9999 };

// Plain data, and all that is needed to resume.
typedef struct {
    Mode mode;
    uint64_t seed;
    Difficulty difficulty;
    int player_count; // may change between levels
    Outcome outcome;  // of the whole run
    int stage;        // the level in play or next, from 0; so also the number won
    Loadout loadouts[MAX_PLAYERS];
    int picks[MAX_PLAYERS];                // upgrades that each has yet to choose
    int score, ticks, kills, damage_taken; // over the levels that count: see run_finish
    int deaths, wave;
    int date; // of a Daily

    // The caller sets these two, and they stay set for the rest of the run.
    bool assisted; // its scores are marked
    bool unranked; // it used the inspector's time controls or a reloaded level: it sets no record
} RunState;

// The state at the start of a mode. A Daily takes its seed from `date` and is played on normal.
RunState run_state(Mode mode, uint64_t seed, Difficulty difficulty, int player_count, int date);

// Whether a lost level ends the run.
bool mode_has_one_life(Mode mode);
bool mode_is_descent(Mode mode); // a Daily is one too

typedef struct {
    RunState state;
    const Defs *defs; // must outlive the run; may be pointed at reloaded ones
    PathList paths;   // the mode's level files, in order
    PathList campaign;
} Run;

// Starts or resumes. `levels` is the levels/ folder, and only MODE_LEVEL has a `file`. NULL after
// errors. A campaign may start at any stage.
Run *run_create(const RunState *state, const char *levels, const char *file, const Defs *defs,
                Diagnostics *diagnostics);
void run_free(Run *run);

// The campaign's level files in order, under the levels/ folder.
PathList campaign_paths(const char *levels);

typedef struct {
    char *path;         // of a generated level, only a name for messages
    bool generated;     // there is no file to watch or edit
    char key[64];       // names it in saves: see stage_key
    int campaign_index; // its place among the campaign's levels from 0, or -1
    Text text;          // in the level format, for the recorder
    PathList files;     // all that it was read from, such as a Tiled map's tilesets
    Level *level;
} RunStage;

// Reads or generates the level that comes next. False after errors; free the stage either way.
bool run_load_stage(const Run *run, RunStage *stage, Diagnostics *diagnostics);
void stage_free(RunStage *stage);

// A campaign level's key is its file's name without the ending. Any other level's also has its
// hash, so that an edited level starts afresh. `level` is NULL for the campaign.
enum { STAGE_KEY_HASH_MARK = '@' };
void stage_key(const char *path, const Level *level, char *key, size_t size);

// For the level that comes next. The caller sets `invulnerable`.
Setup run_setup(const Run *run);

// Takes in a level's end. Time, kills and damage always count; score counts unless the level will
// come again. With one life, a level that was left unfinished is lost.
void run_finish(Run *run, const World *world);

bool run_is_over(const Run *run);

// The levels in all, or 0 when there is no end.
int run_length(const Run *run);

// The next player who has an upgrade to choose, or NO_PLAYER.
int run_chooser(const Run *run);

// Different upgrades that the player can still take, the same each time that it is asked. There are
// fewer than OFFER_SIZE only when no more are left, and run_chooser skips a player who has all.
typedef struct {
    Upgrade upgrades[OFFER_SIZE];
    int count;
} Offer;

Offer run_offer(const Run *run, int player);
void run_pick(Run *run, int player, Upgrade upgrade);
