#include "content/bullet_split.h"

#include <string.h>

#include "base/text/scan.h"
#include "base/text/value.h"
#include "content/sections.h"

enum { DEFAULT_CHILDREN = 6, MAX_CHILDREN = 64 };

typedef enum {
    WORD_AFTER,
    WORD_AT,
    WORD_OR,
    WORD_AIMED,
    WORD_TURN,
    WORD_COUNT,
    WORD_SPREAD,
    WORDS
} SplitWord;

static const char *const WORD_NAMES[WORDS] = {"after", "at",    "or",    "aimed",
                                              "turn",  "count", "spread"};

typedef struct {
    Scan scan;
    Text word;
    Diagnostics *diagnostics;
} SplitReader;

// It is valid until the next call.
static Value next_word(SplitReader *reader, const char *key, const char *stops) {
    scan_spaces(&reader->scan);
    const Place place = reader->scan.place;
    scan_until(&reader->scan, stops, &reader->word);
    return (Value){key, text_string(&reader->word), place};
}

static bool read_number(SplitReader *reader, const char *key, float min, float max, float *number) {
    return value_number(next_word(reader, key, " "), min, max, number, reader->diagnostics);
}

static bool read_after(SplitReader *reader, BulletSplit *split) {
    float seconds = 0;
    const bool read = read_number(reader, "after", 0.02f, 60, &seconds);
    split->after = round_int(seconds * TICKS_PER_SECOND);
    return read;
}

static bool read_at(SplitReader *reader, BulletSplit *split) {
    static const char *const MOMENTS[] = {"wall", "end"};
    int moment = 0;
    if (!value_choice(next_word(reader, "moment", " "), MOMENTS, COUNT_OF(MOMENTS), &moment,
                      reader->diagnostics))
        return false;
    *(moment == 0 ? &split->at_wall : &split->at_end) = true;
    return true;
}

static bool read_counts(SplitReader *reader, BulletSplit *split) {
    const Place place = reader->scan.place;
    int given = 0, count = 0;
    do {
        if (!value_int(next_word(reader, "count", " /"), 1, MAX_CHILDREN, &count,
                       reader->diagnostics))
            return false;
        for (int i = given++; i < COUNT_OF(split->counts); i++)
            split->counts[i] = count;
    } while (scan_accept(&reader->scan, "/"));
    const bool valid = given == 1 || given == COUNT_OF(split->counts);
    if (!valid)
        diagnose_error(reader->diagnostics, place,
                       "count takes one number, or three for easy, normal and hard, as in 5/6/8");
    return valid;
}

static bool read_option(SplitReader *reader, SplitWord word, BulletSplit *split) {
    switch (word) {
    case WORD_AFTER:
        return read_after(reader, split);
    case WORD_AT:
        return read_at(reader, split);
    case WORD_AIMED:
        split->aimed = !scan_accept(&reader->scan, "=");
        return split->aimed ||
               value_bool(next_word(reader, "aimed", " "), &split->aimed, reader->diagnostics);
    case WORD_TURN:
        return read_number(reader, "turn", -360, 360, &split->turn);
    case WORD_COUNT:
        return read_counts(reader, split);
    case WORD_SPREAD:
        return read_number(reader, "spread", 0, 360, &split->spread);
    default:
        return true;
    }
}

static bool read_options(SplitReader *reader, BulletSplit *split) {
    bool given[WORDS] = {false};
    while (!scan_done(reader->scan)) {
        const Value value = next_word(reader, "word", " =");
        int word = 0;
        if (!value_choice(value, WORD_NAMES, WORDS, &word, reader->diagnostics))
            return false;
        if (split->becomes && word >= WORD_COUNT) {
            diagnose_error(
                reader->diagnostics, value.place,
                "a bullet becomes just one other, so it takes no %s; use splits for more",
                WORD_NAMES[word]);
            return false;
        }
        if (given[word] && word != WORD_AT && word != WORD_OR) {
            diagnose_error(reader->diagnostics, value.place, "%s is given twice; remove one",
                           WORD_NAMES[word]);
            return false;
        }
        given[word] = true;
        if (word != WORD_AIMED)
            scan_accept(&reader->scan, "=");
        if (!read_option(reader, (SplitWord)word, split))
            return false;
    }
    return true;
}

void bullet_split_read(const DefReader *reader, const ConfigEntry *entry, BulletSplit *split) {
    const bool becomes = strcmp(entry->key, "becomes") == 0;
    const int count = becomes ? 1 : DEFAULT_CHILDREN;
    SplitReader words = {{entry->value, entry->value_place}, {0}, reader->diagnostics};
    const Value name = next_word(&words, entry->key, " ");
    *split = (BulletSplit){.kind = sections_require(reader, entry, SORT_BULLET, name),
                           .counts = {count, count, count},
                           .spread = 360,
                           .becomes = becomes};
    if (read_options(&words, split))
        split->at_end |= split->after == 0 && !split->at_wall;
    text_free(&words.word);
}
