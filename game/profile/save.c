#include "profile/save.h"

#include <string.h>

#include "base/list_drop.h"
#include "modes/descent/descent.h"

// Every edit of a custom level makes a new key, so the list needs a limit.
enum { MAX_LEVEL_RECORDS = 2000 };

void save_free(Save *save) {
    free(save->levels.items);
    free(save->scores.items);
    free(save->challenges.items);
    free(save->runs.items);
    free(save->sitting.ended.items);
    career_free(&save->career);
    *save = (Save){0};
}

bool save_is_unlocked(const Save *save, Difficulty difficulty, int stage) {
    for (Difficulty harder = difficulty; harder < DIFFICULTY_COUNT; harder++)
        if (stage <= save->cleared[harder])
            return true;
    return false;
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
                strcmp(record->fleet.names, fleet->names) != 0)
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

static NewBests all_bests(const LevelRecord *win) {
    return (NewBests){true, true, true, win->chain > 0};
}

NewBests level_record_improve(LevelRecord *record, const LevelRecord *win) {
    if (win->assisted && !record->assisted)
        return (NewBests){0};
    if (record->assisted && !win->assisted) {
        *record = *win;
        return all_bests(win);
    }
    const NewBests bests = {
        .score = win->score > record->score,
        .time = record->ticks > win->ticks,
        .rank = win->rank > record->rank,
        .chain = win->chain > record->chain,
    };
    if (bests.score)
        record->score = win->score;
    if (bests.time)
        record->ticks = win->ticks;
    if (bests.rank)
        record->rank = win->rank;
    if (bests.chain)
        record->chain = win->chain;
    return bests;
}

NewBests save_add_win(Save *save, LevelRecord win) {
    const LevelRecord *held = save_level_bests(save, win.level, win.difficulty, &win.fleet).current;
    if (held)
        return level_record_improve(&save->levels.items[held - save->levels.items], &win);
    if (save->levels.count >= MAX_LEVEL_RECORDS)
        drop_oldest_custom_level(save);
    LIST_PUSH(&save->levels, win);
    return all_bests(&win);
}

int save_open_terms(const Save *save, Difficulty difficulty) {
    int terms = 0;
    for (Difficulty harder = difficulty; harder < DIFFICULTY_COUNT; harder++)
        terms = max_int(terms, save->open_terms[harder]);
    return terms;
}

bool save_win_terms(Save *save, const RunState *run) {
    const int open = save_open_terms(save, run->difficulty);
    if (!mode_def(run->mode)->takes_terms || !descent_can_go_on(run) || run->unranked ||
        run->descent.terms < open || open == HARDEST_TERMS)
        return false;
    save->open_terms[run->difficulty] = open + 1;
    return true;
}
