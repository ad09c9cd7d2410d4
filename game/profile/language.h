// Looks up the interface text, which comes from the .lang files in lang/CODE. A key that the
// language lacks falls back to English, and a pack's text wins over any that is shipped.
#pragma once

#include <stdint.h>

#include "base/diagnostics.h"
#include "base/search_path.h"

typedef struct Language Language;

// NULL after errors.
Language *language_load(SearchPath search, const char *code, Diagnostics *diagnostics);
void language_free(Language *language);

// Changes language in place, so that pointers to it stay valid. False leaves it as it was.
bool language_switch(Language *language, SearchPath search, const char *code,
                     Diagnostics *diagnostics);
const char *language_code(const Language *language);

// The text for a key such as "hud.wave", or the key itself when no file has it.
const char *tr(const Language *language, const char *key);

bool language_pack_gives(const Language *language, const char *key);

// The text for "PREFIX.NAME", as in "weapon.rail", or NAME itself when there is none. A kind
// of definition without a text gets a readable form of its name instead: "Acid Wasp".
const char *tr_name(const Language *language, const char *prefix, const char *name);

typedef struct {
    char text[512];
} Phrase;

// The text for a key, with {1}, {2} and so on replaced by the values. The values are inserted
// literally.
Phrase tr_with(const Language *language, const char *key, const char *const *values, int count);
#define TR_WITH(language, key, ...)                                                                \
    tr_with(language, key, (const char *const[]){__VA_ARGS__},                                     \
            (int)(sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *)))

Phrase phrase_number(int64_t value); // digits in groups of three
Phrase phrase_time(int ticks);       // minutes:seconds
