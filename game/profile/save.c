#include "profile/save.h"

#include <string.h>

// Every edit of a custom level makes a new key, so the list needs a limit.
enum { MAX_LEVEL_RECORDS = 2000 };

#define LIST_DROP(list, index)                                                                     \
    memmove(&(list)->items[index], &(list)->items[(index) + 1],                                    \
            (size_t)(--(list)->count - (index)) * sizeof *(list)->items)

void save_free(Save *save) {
    free(save->levels.items);
    free(save->scores.items);
    free(save->runs.items);
    *save = (Save){0};
}

bool save_is_unlocked(const Save *save, Difficulty difficulty, int stage) {
    for (Difficulty harder = difficulty; harder < DIFFICULTY_COUNT; harder++)
        if (stage <= save->cleared[harder])
            return true;
    return false;
}

static int find_level(const Save *save, const char *key, Difficulty difficulty) {
    for (int i = 0; i < save->levels.count; i++) {
        const LevelRecord *record = &save->levels.items[i];
        if (record->difficulty == difficulty && strcmp(record->level, key) == 0)
            return i;
    }
    return -1;
}

const LevelRecord *save_level_record(const Save *save, const char *key, Difficulty difficulty) {
    const int index = find_level(save, key, difficulty);
    return index < 0 ? NULL : &save->levels.items[index];
}

static void drop_oldest_custom_level(Save *save) {
    for (int i = 0; i < save->levels.count; i++) {
        if (strchr(save->levels.items[i].level, STAGE_KEY_HASH_MARK)) {
            LIST_DROP(&save->levels, i);
            return;
        }
    }
}

NewBests save_add_win(Save *save, LevelRecord win) {
    const NewBests all = {true, true, true};
    const int index = find_level(save, win.level, win.difficulty);
    if (index < 0) {
        if (save->levels.count >= MAX_LEVEL_RECORDS)
            drop_oldest_custom_level(save);
        LIST_PUSH(&save->levels, win);
        return all;
    }
    LevelRecord *record = &save->levels.items[index];
    if (win.assisted && !record->assisted)
        return (NewBests){0};
    if (record->assisted && !win.assisted) {
        *record = win;
        return all;
    }
    const NewBests bests = {
        .score = win.score > record->score,
        .time = record->ticks > win.ticks,
        .rank = win.rank > record->rank,
    };
    if (bests.score)
        record->score = win.score;
    if (bests.time)
        record->ticks = win.ticks;
    if (bests.rank)
        record->rank = win.rank;
    return bests;
}

static int find_run(const Save *save, Mode mode, Difficulty difficulty) {
    for (int i = 0; i < save->runs.count; i++) {
        const RunState *run = &save->runs.items[i];
        if (run->mode == mode &&
            (mode_def(mode)->resume != RESUME_PER_DIFFICULTY || run->difficulty == difficulty))
            return i;
    }
    return -1;
}

const RunState *save_run(const Save *save, Mode mode, Difficulty difficulty) {
    const int index = find_run(save, mode, difficulty);
    return index < 0 ? NULL : &save->runs.items[index];
}

void save_keep_run(Save *save, const RunState *run) {
    const RunState kept = *run; // `run` may point into the list
    save_drop_run(save, kept.mode, kept.difficulty);
    LIST_PUSH(&save->runs, kept);
}

void save_drop_run(Save *save, Mode mode, Difficulty difficulty) {
    const int index = find_run(save, mode, difficulty);
    if (index >= 0)
        LIST_DROP(&save->runs, index);
}

// Assisted runs come after the others, so that they never push one off the table.
static bool score_beats(const ModeScore *a, const ModeScore *b) {
    if (a->assisted != b->assisted)
        return b->assisted;
    if (mode_def(a->mode)->ranking == RANKING_SCORE)
        return a->score > b->score;
    return a->reached != b->reached ? a->reached > b->reached : a->ticks < b->ticks;
}

static int table_insert(ScoreTable *table, const ModeScore *score) {
    int row = 0;
    while (row < table->count && !score_beats(score, &table->rows[row]))
        row++;
    if (row == SCORES_PER_MODE)
        return 0;
    table->count = min_int(table->count + 1, SCORES_PER_MODE);
    for (int below = table->count - 1; below > row; below--)
        table->rows[below] = table->rows[below - 1];
    table->rows[row] = *score;
    return row + 1;
}

static bool score_is_in(const ModeScore *score, Mode mode, Difficulty difficulty) {
    return score->mode == mode && score->difficulty == difficulty;
}

ScoreTable save_scores(const Save *save, Mode mode, Difficulty difficulty) {
    ScoreTable table = {0};
    for (int i = 0; i < save->scores.count; i++)
        if (score_is_in(&save->scores.items[i], mode, difficulty))
            table_insert(&table, &save->scores.items[i]);
    return table;
}

int save_add_score(Save *save, ModeScore score) {
    ScoreTable table = save_scores(save, score.mode, score.difficulty);
    const int place = table_insert(&table, &score);
    for (int i = save->scores.count - 1; i >= 0; i--)
        if (score_is_in(&save->scores.items[i], score.mode, score.difficulty))
            LIST_DROP(&save->scores, i);
    for (int row = 0; row < table.count; row++)
        LIST_PUSH(&save->scores, table.rows[row]);
    return place;
}
