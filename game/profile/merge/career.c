// Merges feats, figures, statistics and past runs.
#include <string.h>

#include "base/list_drop.h"
#include "profile/career/figures.h"
#include "profile/career/past_runs.h"
#include "profile/career/records.h"
#include "profile/career/statistics.h"
#include "profile/merge/parts.h"

// A feat is new until either side has shown it.
static void merge_feats(Career *ours, const Career *theirs) {
    const Counts *feats = &theirs->books[BOOK_FEATS];
    for (int i = 0; i < feats->count; i++) {
        const Count *feat = &feats->items[i];
        const bool held = counts_has(&ours->books[BOOK_FEATS], feat->name);
        if (!counts_has(&theirs->books[BOOK_UNSEEN], feat->name))
            counts_drop(&ours->books[BOOK_UNSEEN], feat->name);
        else if (!held)
            counts_set(&ours->books[BOOK_UNSEEN], feat->name, 1);
        if (!held || feat->value < counts_get(&ours->books[BOOK_FEATS], feat->name))
            counts_set(&ours->books[BOOK_FEATS], feat->name, feat->value);
    }
}

// The other numbers are bests and marks.
static bool is_sum(Book book, const char *name) {
    const char *dot = strrchr(name, '.');
    return book >= BOOK_TOTALS && !(dot && strcmp(dot + 1, TALLY_NAMES[TALLY_MET]) == 0);
}

static void merge_book(const Merge *merge, Book book) {
    Counts *ours = &merge->ours->career.books[book];
    const Counts *theirs = &merge->theirs->career.books[book];
    for (int i = 0; i < theirs->count; i++) {
        const Count *count = &theirs->items[i];
        if (merge->related && is_sum(book, count->name))
            counts_add(ours, count->name,
                       count->value - counts_get(&merge->base->career.books[book], count->name));
        if (!counts_has(ours, count->name) || count->value > counts_get(ours, count->name))
            counts_set(ours, count->name, count->value);
    }
}

// Each copy infers the first win from an older save's scores, and it must count once.
static int descents_won(const Save *save) {
    Save inferred = {.scores = {save->scores.items, save->scores.count, save->scores.capacity}};
    career_read_records(&inferred);
    const int won = max_int(figure_best(&save->career, FIGURE_DESCENTS),
                            figure_best(&inferred.career, FIGURE_DESCENTS));
    career_free(&inferred.career);
    return won;
}

// It is the one figure that is a sum.
static void add_descents(const Merge *merge) {
    Career *ours = &merge->ours->career;
    const int added = descents_won(merge->theirs) - descents_won(merge->base);
    const int held = figure_best(ours, FIGURE_DESCENTS);
    if (merge->related && added > 0 && held <= INT32_MAX - added)
        figure_reach(ours, FIGURE_DESCENTS, held + added);
}

static int find_past_run(const Career *career, const PastRun *like) {
    for (int i = 0; i < career->runs.count; i++)
        if (career->runs.items[i].id == like->id && career->runs.items[i].seed == like->seed)
            return i;
    return -1;
}

// Within a day, another copy's runs are the latest and a stranger's the oldest.
static void insert_past_run(Career *career, const PastRun *past, bool latest) {
    LIST_PUSH(&career->runs, *past);
    PastRun *runs = career->runs.items;
    int at = career->runs.count - 1;
    for (;
         at > 0 && (runs[at - 1].date > past->date || (!latest && runs[at - 1].date == past->date));
         at--)
        runs[at] = runs[at - 1];
    runs[at] = *past;
}

static void merge_past_run(const Merge *merge, const PastRun *past) {
    Career *ours = &merge->ours->career;
    const int held = find_past_run(ours, past);
    if (held >= 0 && past->ticks > ours->runs.items[held].ticks) // it went on after its ending
        LIST_DROP(&ours->runs, held);
    else if (held >= 0 || find_past_run(&merge->base->career, past) >= 0)
        return;
    if (merge->related || ours->runs.count < MAX_PAST_RUNS)
        insert_past_run(ours, past, merge->related);
    if (ours->runs.count > MAX_PAST_RUNS)
        LIST_DROP(&ours->runs, 0);
}

void merge_career(const Merge *merge) {
    Career *ours = &merge->ours->career;
    const Career *theirs = &merge->theirs->career;
    for (int player = 0; player < MAX_PLAYERS; player++)
        merge_choice(ours->paints[player], merge->base->career.paints[player],
                     theirs->paints[player], NAME_SIZE);
    merge_feats(ours, theirs);
    add_descents(merge);
    for (Book book = BOOK_FIGURES; book < BOOK_COUNT; book++)
        merge_book(merge, book);
    figures_count_marks(ours);
    // A stranger's runs only fill the room that is left, so its latest go first.
    for (int i = 0; i < theirs->runs.count; i++)
        merge_past_run(merge, &theirs->runs.items[merge->related ? i : theirs->runs.count - 1 - i]);
}
