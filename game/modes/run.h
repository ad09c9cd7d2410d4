// A run is a series of levels played under one mode's rules. The play screen and the bot drive it
// in the same way, and its only file access is reading levels:
//
//     while (!run_is_over(run)) {
//         run_load_stage, run_setup, world_create, play to an outcome, run_finish;
//         while (run_question(run) != QUESTION_NONE) run_choose;
//     }
#pragma once

#include "modes/choice.h"
#include "modes/descent/state.h"
#include "modes/level_lists.h"

// Raise this whenever the same seed and choices would lead to other levels, offers or setups, as
// after a change to the generator or to a shipped level. Older runs are then checked level by
// level.
enum { RUN_RULES_VERSION = 1 };

enum { MAX_STAGE = 9999, WITHHELD_SIZE = 1024 };

// Everything needed to resume a run, as plain data.
typedef struct {
    Mode mode;
    uint64_t seed;
    Difficulty difficulty;
    int player_count; // may change between levels
    Outcome outcome;  // of the whole run
    int stage;        // the current or next level from 0, which is also the number of levels won
    Loadout loadouts[MAX_PLAYERS];
    int picks[MAX_PLAYERS];    // upgrades that each player has yet to choose
    Rarity least_rarity;       // of the offers for those picks
    int rerolls[MAX_PLAYERS];  // that each player has left
    int rerolled[MAX_PLAYERS]; // how often the present offer was drawn again
    int64_t score;             // this and the next are totals: see run_finish
    int ticks, kills, slam_kills, damage_taken;
    int deaths, wave, best_chain;
    int steps;        // levels played and choices made, by which its replay finds its place
    int most_players; // in any level so far
    uint64_t id;      // the profile gives it one with its first result, for its row and its replay
    int date;         // of a daily mode, as in 20310425
    DescentState descent;
    char withheld[WITHHELD_SIZE]; // upgrades that were locked when it began, between spaces

    bool changed_defs; // it has met definitions that no release shipped: it takes no place in a
                       // table

    // The caller sets these, and they stay set for the rest of the run.
    bool known_seed; // it was chosen, or is a rival's: its score is marked
    bool assisted;   // its scores are marked
    bool unranked;   // it used the inspector's time controls or a reloaded level: it sets no record
} RunState;

// The state at the start of a mode. Only a daily mode uses `date`.
RunState run_state(Mode mode, uint64_t seed, Difficulty difficulty, int player_count, int date);

// The start of a run with the same seed, terms and offers as this one.
RunState run_state_like(const RunState *other);

Crew crew_of(const RunState *state);

// The ships change only where run_may_change_ships allows it.
void crew_board(RunState *state, const Crew *crew);

typedef struct {
    RunState state;
    const Defs *defs;    // must outlive the run; may be pointed at reloaded ones
    PathList paths;      // the mode's level files, in order
    char *levels_folder; // the shipped one, which has the rooms of generated levels

    int challenge; // which of the shipped ones a single level is: see challenge_list.h

    // Copied from the pack, which may be reloaded or closed while the run lasts.
    char pack_id[PACK_ID_SIZE];
    PathList campaign, level_ids;
    bool offers_upgrades;

    LIST(ChoiceMade) choices; // made since the last level ended: see run_has_choices
    RunState chosen_from;     // before the first of them
} Run;

// Starts or resumes. Only a single level has a `file`. Returns NULL after errors. A run may start
// at any stage.
Run *run_create(const RunState *state, const LevelSources *sources, Diagnostics *diagnostics);

// Takes over the changes to the run's pack. The run stays at its level, wherever that is now.
void run_follow_pack(Run *run, const Pack *pack);
void run_free(Run *run);

typedef struct {
    char *path;         // of a generated level, only a name for messages
    bool generated;     // there is no file to watch or edit
    char key[64];       // names it in saves: see stage_key
    int campaign_index; // its place among the campaign's levels from 0, or -1
    Text text;          // in the level format, for the recorder
    PathList files;     // every file that it was read from, such as a Tiled map's tilesets
    Level *level;
} RunStage;

// Reads or generates the level that comes next. False after errors; free the stage either way.
bool run_load_stage(const Run *run, RunStage *stage, Diagnostics *diagnostics);
void stage_free(RunStage *stage);

// Whether the next level starts the ships with a weapon that can run out. It reads that level.
bool run_lends_ammunition(const Run *run);

// The key of a level's records is its file's name without the extension, and its hash, so that an
// edited level starts with no records. A NULL `level` leaves the hash out.
enum { STAGE_KEY_HASH_MARK = '@' };
void stage_key(const char *path, const Level *level, char *key, size_t size);

// The key of a level in that pack's campaign. A shipped one has no hash, unless its definitions
// were changed.
void stage_campaign_key(const char *pack_id, const char *path, const Level *level, char *key,
                        size_t size);

// A level of a pack that is played by itself leads on to the next, or to the ending. The shipped
// campaign's levels do not.
bool run_leads_on(const Run *run, const RunStage *stage);

// Turns such a run, which was won, into one of the next level. After the last, it stays over.
void run_lead_on(Run *run, const RunStage *stage);

// What a player takes into the next level: the loadout in the state, with the rules of the run.
Loadout run_loadout(const Run *run, int player);
float run_stat(const Run *run, int player, Stat stat); // of that loadout

// The setup of the next level's world. The caller sets `invulnerable`.
Setup run_setup(const Run *run);

// Adds a level's result to the run. Time, kills and damage always count; score counts unless the
// level will be retried. With one life, a level that was left unfinished is lost.
void run_finish(Run *run, const World *world);

// With one life, the ships are chosen before the first level and then stay.
bool run_may_change_ships(const RunState *state);

bool run_is_over(const Run *run);

// The number of levels, or 0 in an endless mode.
int run_length(const Run *run);

Question run_question(const Run *run);

// False, with nothing changed, when that cannot be chosen now.
bool run_choose(Run *run, Choice choice);

// Whether `choices` has any that lead to the present state, which the caller may have replaced.
bool run_has_choices(const Run *run);
