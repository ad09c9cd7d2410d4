// The save holds a player's progress, records and unfinished runs. Its text ends with an [end]
// line, so that a truncated file can be recognised.
#pragma once

#include "modes/run.h"
#include "sim/query.h"

enum { SAVE_FORMAT = 1, LEVEL_KEY_SIZE = 64, SCORES_PER_MODE = 10 };

// The best results on a level that has been won. Each may come from a different attempt.
typedef struct {
    char level[LEVEL_KEY_SIZE]; // RunStage.key
    Difficulty difficulty;
    int score, ticks;
    Rank rank;
    bool assisted; // the first win without assists replaces such a record
} LevelRecord;

// A finished run.
typedef struct {
    Mode mode;
    Difficulty difficulty;
    int player_count;
    int score, ticks;
    int reached; // levels won or the wave, by the mode's ProgressMeasure
    bool won, assisted;
    int date; // UTC, as in 20310425
} ModeScore;

// The ids of the levels at which a player stands in a pack's campaign, or "". A new version of the
// pack may have them at other positions.
typedef struct {
    char won[DIFFICULTY_COUNT][PACK_ID_SIZE];  // the furthest level won
    char next[DIFFICULTY_COUNT][PACK_ID_SIZE]; // that of the run under way
} CampaignPlaces;

// Zero is empty.
typedef struct {
    int cleared[DIFFICULTY_COUNT]; // campaign levels won in a row from the first
    CampaignPlaces places;         // empty for the shipped campaign
    LIST(LevelRecord) levels;
    LIST(ModeScore) scores;
    LIST(RunState) runs; // unfinished, as many as each mode's ResumePolicy allows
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

const LevelRecord *save_level_record(const Save *save, const char *key, Difficulty difficulty);

// The run to offer to resume, or NULL. `difficulty` matters only with RESUME_PER_DIFFICULTY.
const RunState *save_run(const Save *save, Mode mode, Difficulty difficulty);
void save_keep_run(Save *save, const RunState *run);
void save_drop_run(Save *save, Mode mode, Difficulty difficulty);

// Best first, by the mode's Ranking.
typedef struct {
    ModeScore rows[SCORES_PER_MODE];
    int count;
} ScoreTable;

ScoreTable save_scores(const Save *save, Mode mode, Difficulty difficulty);

// Returns its place in the table from 1, or 0 when it is too low for the table.
int save_add_score(Save *save, ModeScore score);

typedef struct {
    bool score, time, rank;
} NewBests;

NewBests save_add_win(Save *save, LevelRecord win);

// Returns false for a damaged file. Call save_free even then.
bool save_parse(Save *save, const char *path, const char *bytes, size_t size,
                Diagnostics *diagnostics);
void save_write(const Save *save, Text *out);
