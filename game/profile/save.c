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
    free(save->challenges.items);
    free(save->runs.items);
    *save = (Save){0};
}

bool save_is_unlocked(const Save *save, Difficulty difficulty, int stage) {
    for (Difficulty harder = difficulty; harder < DIFFICULTY_COUNT; harder++)
        if (stage <= save->cleared[harder])
            return true;
    return false;
}

static bool fleet_equal(const Fleet *a, const Fleet *b) {
    return strcmp(a->names, b->names) == 0;
}

static bool record_is_of(const LevelRecord *record, const char *key, Difficulty difficulty) {
    return record->difficulty == difficulty && strcmp(record->level, key) == 0;
}

const LevelRecord *save_level_record(const Save *save, const char *key, Difficulty difficulty) {
    const LevelRecord *best = NULL;
    for (int i = 0; i < save->levels.count; i++) {
        const LevelRecord *record = &save->levels.items[i];
        if (record_is_of(record, key, difficulty) && (!best || record->rank > best->rank))
            best = record;
    }
    return best;
}

LevelBests save_level_bests(const Save *save, const char *key, Difficulty difficulty,
                            const Fleet *fleet) {
    LevelBests bests = {0};
    for (int i = save->levels.count - 1; i >= 0; i--) {
        const LevelRecord *record = &save->levels.items[i];
        if (record_is_of(record, key, difficulty) && fleet_equal(&record->fleet, fleet))
            *(record->earlier ? &bests.earlier : &bests.current) = record;
    }
    return bests;
}

Rank level_bests_rank(LevelBests bests) {
    return (Rank)max_int(bests.current ? (int)bests.current->rank : RANK_C,
                         bests.earlier ? (int)bests.earlier->rank : RANK_C);
}

// A pack's keys end in a hash, so this counts the wins on any version of a level.
FleetTotals save_fleet_totals(const Save *save, const PathList *campaign, Difficulty difficulty,
                              const Fleet *fleet) {
    FleetTotals totals = {0};
    for (int level = 0; level < campaign->count; level++) {
        char key[LEVEL_KEY_SIZE];
        stage_key(campaign->items[level], NULL, key, sizeof key);
        const size_t length = strlen(key);
        bool won = false, top_rank = false;
        for (int i = 0; i < save->levels.count; i++) {
            const LevelRecord *record = &save->levels.items[i];
            if (record->difficulty != difficulty || !string_starts_with(record->level, key) ||
                (record->level[length] && record->level[length] != STAGE_KEY_HASH_MARK) ||
                !fleet_equal(&record->fleet, fleet))
                continue;
            won = true;
            top_rank |= record->rank == RANK_S;
            totals.chain = max_int(totals.chain, record->chain);
        }
        totals.won += won;
        totals.top_ranks += top_rank;
    }
    return totals;
}

bool save_offer_lesson(Save *save, const char *ship) {
    char *offered = save->hangar.lessons;
    const size_t used = strlen(offered), length = strlen(ship);
    for (const char *at = offered; *at; at += strspn(at, " ")) {
        if (strcspn(at, " ") == length && string_starts_with(at, ship))
            return false;
        at += strcspn(at, " ");
    }
    if (used + 1 + length >= LESSON_LIST_SIZE)
        return false;
    snprintf(offered + used, LESSON_LIST_SIZE - used, "%s%s", used > 0 ? " " : "", ship);
    return true;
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
    const NewBests all = {true, true, true, win.chain > 0};
    const LevelRecord *held = save_level_bests(save, win.level, win.difficulty, &win.fleet).current;
    if (!held) {
        if (save->levels.count >= MAX_LEVEL_RECORDS)
            drop_oldest_custom_level(save);
        LIST_PUSH(&save->levels, win);
        return all;
    }
    LevelRecord *record = &save->levels.items[held - save->levels.items];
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
        .chain = win.chain > record->chain,
    };
    if (bests.score)
        record->score = win.score;
    if (bests.time)
        record->ticks = win.ticks;
    if (bests.rank)
        record->rank = win.rank;
    if (bests.chain)
        record->chain = win.chain;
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

static void table_insert(ScoreTable *table, const ModeScore *score) {
    int row = 0;
    while (row < table->count && !score_beats(score, &table->rows[row]))
        row++;
    if (row == SCORES_PER_MODE)
        return;
    table->count = min_int(table->count + 1, SCORES_PER_MODE);
    for (int below = table->count - 1; below > row; below--)
        table->rows[below] = table->rows[below - 1];
    table->rows[row] = *score;
}

static bool score_is_in(const ModeScore *score, Mode mode, Difficulty difficulty) {
    return score->mode == mode && score->difficulty == difficulty;
}

ScoreTable save_scores(const Save *save, Mode mode, Difficulty difficulty) {
    ScoreTable table = {0};
    for (int i = 0; i < save->scores.count; i++) {
        const ModeScore *score = &save->scores.items[i];
        if (!score_is_in(score, mode, difficulty))
            continue;
        table_insert(&table, score);
        if (score->earlier &&
            (!table.best_earlier.earlier || score_beats(score, &table.best_earlier)))
            table.best_earlier = *score;
    }
    return table;
}

const ModeScore *save_fleet_score(const Save *save, Mode mode, Difficulty difficulty,
                                  const Fleet *fleet) {
    const ModeScore *best = NULL;
    for (int i = 0; i < save->scores.count; i++) {
        const ModeScore *score = &save->scores.items[i];
        if (score_is_in(score, mode, difficulty) && fleet_equal(&score->fleet, fleet) &&
            (!best || score_beats(score, best)))
            best = score;
    }
    return best;
}

// From 1. Of two equal scores, the older comes first.
static int place_of(const Save *save, int index) {
    const ModeScore *score = &save->scores.items[index];
    int place = 1;
    for (int i = 0; i < save->scores.count; i++) {
        const ModeScore *other = &save->scores.items[i];
        place += score_is_in(other, score->mode, score->difficulty) &&
                 (i < index ? !score_beats(score, other) : score_beats(other, score));
    }
    return place;
}

int save_add_score(Save *save, ModeScore score) {
    LIST_PUSH(&save->scores, score);
    const int place = place_of(save, save->scores.count - 1);
    for (int i = save->scores.count - 1; i >= 0; i--) {
        const ModeScore *kept = &save->scores.items[i];
        if (score_is_in(kept, score.mode, score.difficulty) && !kept->earlier &&
            place_of(save, i) > SCORES_PER_MODE &&
            kept != save_fleet_score(save, kept->mode, kept->difficulty, &kept->fleet))
            LIST_DROP(&save->scores, i);
    }
    return place <= SCORES_PER_MODE ? place : 0;
}
