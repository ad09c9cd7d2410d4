#include "profile/career/statistics.h"

const char *const TALLY_NAMES[TALLY_COUNT] = {"met",    "killed", "slammed",  "killed_you",
                                              "picked", "fired",  "won_with", "read"};

const char *const TOTAL_NAMES[TOTAL_COUNT] = {
    "ticks",  "levels_won", "levels_lost", "runs",   "runs_won", "kills", "slam_kills",
    "bosses", "dashes",     "pulses",      "grazes", "damage",   "scrap", "secrets"};

static Book book_of(Sort sort) {
    return sort == SORT_ENEMY     ? BOOK_ENEMIES
           : sort == SORT_WEAPON  ? BOOK_WEAPONS
           : sort == SORT_UPGRADE ? BOOK_UPGRADES
                                  : BOOK_COMBINATIONS;
}

int career_tally(const Career *career, Sort sort, const char *name, Tally tally) {
    return counts_get(&career->books[book_of(sort)], count_named(name, TALLY_NAMES[tally]).name);
}

bool career_has_met(const Career *career, Sort sort, const char *name) {
    return career_tally(career, sort, name, TALLY_MET) > 0;
}

void career_add_tally(Career *career, const Defs *defs, KindRef kind, Tally tally, int amount) {
    if (amount <= 0 || kind.kind == NO_KIND || defs_hash_changes(defs, &kind, 1) != 0 ||
        (kind.sort == SORT_UPGRADE && defs->upgrades[kind.kind].rule))
        return;
    Counts *book = &career->books[book_of(kind.sort)];
    const char *name = defs_name(defs, kind.sort, kind.kind);
    counts_set(book, count_named(name, TALLY_NAMES[TALLY_MET]).name, 1);
    if (tally != TALLY_MET)
        counts_add(book, count_named(name, TALLY_NAMES[tally]).name, amount);
}

void career_meet(Career *career, const Defs *defs, KindRef kind) {
    career_add_tally(career, defs, kind, TALLY_MET, 1);
}

void career_meet_deals(Career *career, const Defs *defs, const Counter *counter) {
    for (int i = 0; i < counter->count; i++)
        career_meet(career, defs,
                    (KindRef){SORT_UPGRADE, defs_find_upgrade(defs, counter->deals[i].item)});
}

int career_total(const Career *career, Total total) {
    return counts_get(&career->books[BOOK_TOTALS], TOTAL_NAMES[total]);
}

void career_add_total(Career *career, Total total, int amount) {
    counts_add(&career->books[BOOK_TOTALS], TOTAL_NAMES[total], amount);
}
