#include "profile/career/career.h"

#include <string.h>

#include "profile/career/past_runs.h"
#include "profile/form.h"

static const char *const BOOK_NAMES[BOOK_COUNT] = {
    [BOOK_FEATS] = "feats",       [BOOK_UNSEEN] = "unseen_feats",
    [BOOK_FIGURES] = "figures",   [BOOK_MARKS] = "marks",
    [BOOK_KEPT] = "kept_open",    [BOOK_TOTALS] = "totals",
    [BOOK_ENEMIES] = "enemies",   [BOOK_WEAPONS] = "weapons",
    [BOOK_UPGRADES] = "upgrades", [BOOK_COMBINATIONS] = "combinations",
};

#define PAINT(key, player)                                                                         \
    { key, FORM_OPTIONAL_WORD, offsetof(Career, paints[player]), 0, NAME_SIZE, NULL }

static const FormField PAINT_FIELDS[] = {PAINT("player_1", 0), PAINT("player_2", 1),
                                         PAINT("player_3", 2), PAINT("player_4", 3)};

void career_free(Career *career) {
    for (Book book = 0; book < BOOK_COUNT; book++)
        free(career->books[book].items);
    free(career->runs.items);
    *career = (Career){0};
}

bool career_read(Career *career, const ConfigSection *section, Diagnostics *diagnostics) {
    const int book = string_find(section->type, BOOK_NAMES, BOOK_COUNT);
    if (book >= 0)
        counts_read(&career->books[book], section, diagnostics);
    else if (strcmp(section->type, "paint") == 0)
        form_read_all(FORM(PAINT_FIELDS), section, career, diagnostics);
    else
        return past_runs_read(career, section, diagnostics);
    return true;
}

void career_write(const Career *career, Text *out) {
    form_write_section(FORM(PAINT_FIELDS), career, out, "paint");
    for (Book book = 0; book < BOOK_COUNT; book++)
        counts_write(&career->books[book], BOOK_NAMES[book], out);
    past_runs_write(career, out);
}
