// The save holds a player's progress, records and unfinished runs. Its text ends with an [end]
// line, so that a truncated file can be recognised.
#pragma once

#include "modes/run.h"
#include "profile/career/career.h"
#include "sim/query.h"

enum { SAVE_FORMAT = 3, LEVEL_KEY_SIZE = 64, SCORES_PER_MODE = 10, LESSON_LIST_SIZE = 512 };

enum { FLEET_NAMES_SIZE = MAX_PLAYERS * NAME_SIZE };

// Whose a record is: the kinds of ship in a crew, with spaces between them. It is empty when all
// fly the default ship, as they did in the saves that name none.
typedef struct {
    char names[FLEET_NAMES_SIZE];
    bool coop; // there was more than one player
} Fleet;

Fleet fleet_of(const Defs *defs, const Loadout *loadouts, int count);
Fleet fleet_of_kind(const Defs *defs, int kind); // for one player
bool fleet_equal(const Fleet *a, const Fleet *b);

// Lists those of its kinds that are defined, and returns how many they are.
int fleet_kinds(const Fleet *fleet, const Defs *defs, int kinds[MAX_PLAYERS]);

// The best results of one fleet on a level that has been won. Each may come from a different
// attempt.
typedef struct {
    char level[LEVEL_KEY_SIZE]; // RunStage.key
    Difficulty difficulty;
    int score, ticks;
    Rank rank;
    bool assisted; // the first win without assists replaces such a record
    Fleet fleet;
    int chain;
    bool earlier; // it was set before the campaign was rebuilt, and no new win changes it
} LevelRecord;

// A finished run.
typedef struct {
    Mode mode;
    Difficulty difficulty;
    int player_count; // the most that it had
    int64_t score;
    int ticks;
    int reached; // levels won or the wave, by the mode's ProgressMeasure
    bool won, assisted;
    int date;     // UTC, as in 20310425
    Fleet fleet;  // at its end
    bool earlier; // it was set under the first release's scoring
    int terms;
    bool known_seed;
    uint64_t run; // RunState.id, or 0 in an older save
} ModeScore;

// The best attempt at a challenge: see medals.h.
typedef struct {
    char key[LEVEL_KEY_SIZE];
    bool crew; // it had more than one player
    Medal medal;
    int result, ticks;
    bool assisted;
    Metric metric; // known only for an attempt of this sitting, since it is not stored
} ChallengeRecord;

typedef struct {
    bool best, medal;
} ChallengeNews;

// The ids of the levels at which a player stands in a pack's campaign, or "". A new version of the
// pack may have them at other positions.
typedef struct {
    char won[DIFFICULTY_COUNT][PACK_ID_SIZE];  // the furthest level won
    char next[DIFFICULTY_COUNT][PACK_ID_SIZE]; // that of the run under way
} CampaignPlaces;

typedef struct {
    char ships[MAX_PLAYERS][NAME_SIZE]; // each player's last choice, or ""
    char lessons[LESSON_LIST_SIZE];     // the ships whose lesson has been offered, between spaces
} HangarChoices;

typedef struct {
    uint64_t id;
    bool told; // the player knows
} EndedRun;

// What this copy of the game knows about the runs of other copies. It is not stored.
typedef struct {
    bool spared[MODE_COUNT][DIFFICULTY_COUNT]; // see save_spare_run
    LIST(EndedRun) ended;
    bool told_of_waiting;
} Sitting;

// Zero is empty.
typedef struct {
    int cleared[DIFFICULTY_COUNT]; // campaign levels won in a row from the first
    CampaignPlaces places;         // empty for the shipped campaign
    HangarChoices hangar;
    Career career;                    // empty in a pack's save
    int open_terms[DIFFICULTY_COUNT]; // the hardest that wins on each have opened
    LIST(LevelRecord) levels;
    LIST(ModeScore) scores;
    LIST(ChallengeRecord) challenges;
    LIST(RunState) runs; // unfinished: see save_run
    Sitting sitting;
} Save;

void save_free(Save *save);

// Whether the level select offers the campaign's level `stage`, counted from 0. A level unlocked on
// one difficulty is also unlocked on the easier ones.
bool save_is_unlocked(const Save *save, Difficulty difficulty, int stage);

// What `cleared` is in a campaign whose levels have these ids. It is never less than it was, so it
// may exceed their number.
int save_cleared_in(const Save *save, const PathList *ids, Difficulty difficulty);

// Sets `cleared` to that, and moves each campaign under way to its level.
void save_follow_levels(Save *save, const PathList *ids);

// The record with the best rank, whatever its fleet or age, or NULL when the level was never won.
const LevelRecord *save_level_record(const Save *save, const char *key, Difficulty difficulty);

// Either may be NULL.
typedef struct {
    const LevelRecord *current, *earlier;
} LevelBests;

LevelBests save_level_bests(const Save *save, const char *key, Difficulty difficulty,
                            const Fleet *fleet);
Rank level_bests_rank(LevelBests bests); // the better of the two; there must be one

// What one fleet has done in the levels of a campaign, alone or in a crew.
typedef struct {
    int won, top_ranks, chain;
} FleetTotals;

FleetTotals save_fleet_totals(const Save *save, const PathList *campaign, Difficulty difficulty,
                              const Fleet *fleet);

// Notes that the ship's lesson is being offered. False when it has been before.
bool save_offer_lesson(Save *save, const char *ship);

// The hardest terms that a Descent may be started on. A win also opens them on the easier
// difficulties.
int save_open_terms(const Save *save, Difficulty difficulty);

// Opens the next step, if this is a Descent that was won on the hardest that was open. True if so.
bool save_win_terms(Save *save, const RunState *run);

// The run to offer to resume, or NULL. `difficulty` matters only with RESUME_PER_DIFFICULTY.
// After a merge, other runs of the same slot may wait behind it.
const RunState *save_run(const Save *save, Mode mode, Difficulty difficulty);
const RunState *save_find_run(const Save *save, const RunState *like); // any version of it, or NULL
int save_count_waiting_runs(const Save *save);
bool runs_share_slot(const RunState *a, const RunState *b);
bool run_is_further(const RunState *run, const RunState *other);

// Both take the place of the run on offer, unless that is spared. A version of the run itself that
// another copy has taken further stays until the run is over, and save_keep_run is then false.
bool save_keep_run(Save *save, const RunState *run);
void save_drop_run(Save *save, const RunState *run);

// A run that came on offer after the player last started one of that slot is spared.
void save_spare_run(Save *save, const RunState *slot, bool spare);

// NULL unless another copy has finished the run with that id during this sitting.
EndedRun *save_ended_elsewhere(const Save *save, uint64_t id);

// Names one score table.
typedef struct {
    Mode mode;
    Difficulty difficulty;
    bool coop;
    int date; // of a daily mode, which has a table for each day
} ScoreBoard;

ScoreBoard score_board_of(const ModeScore *score);

// Best first, by the mode's Ranking.
typedef struct {
    ModeScore rows[SCORES_PER_MODE];
    int count;
    ModeScore best_earlier; // in the table or not; its `earlier` is false when there is none
} ScoreTable;

ScoreTable save_scores(const Save *save, ScoreBoard board);

// The nearest date after the board's, or before it, whose table has a row. 0 when there is none.
int save_next_score_date(const Save *save, ScoreBoard board, bool later);

// NULL when that fleet has finished no run.
const ModeScore *save_fleet_score(const Save *save, Mode mode, Difficulty difficulty,
                                  const Fleet *fleet);

// Returns its place in the table from 1, or 0 when it is too low for the table. Earlier scores and
// each fleet's best stay in the save when they leave the table. A run that went on after it was won
// replaces its own row.
int save_add_score(Save *save, ModeScore score);
void save_add_scores_of(Save *save, const Save *other); // those that it lacks

typedef struct {
    bool score, time, rank, chain;
} NewBests;

NewBests save_add_win(Save *save, LevelRecord win);
NewBests level_record_improve(LevelRecord *record, const LevelRecord *win);

// Returns false for a damaged file. Call save_free even then.
bool save_parse(Save *save, const char *path, const char *bytes, size_t size,
                Diagnostics *diagnostics);
void save_write(const Save *save, Text *out);
