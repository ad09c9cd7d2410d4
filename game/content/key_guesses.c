#include "content/key_guesses.h"

#include "base/math/scalar.h"
#include "base/text/text.h"

enum { MAX_WORDS = 8 };

// Each row has words for one idea. The first that the section has as a key is suggested.
static const char *const SYNONYMS[][MAX_WORDS] = {
    {"below", "hp", "hull", "health", "hitpoints", "threshold"},
    {"tint", "color", "colour"},
    {"radius", "body", "shape", "size", "scale", "hitbox"},
    {"reload", "pause", "cooldown", "fire_rate", "rate", "delay", "interval"},
    {"damage", "shot_damage", "touch_damage", "power"},
    {"life", "length", "lifetime", "duration", "time"},
    {"sprite", "image", "picture", "texture", "icon"},
    {"pellets", "shots", "count", "bullets"},
    {"like", "base", "extends", "inherits", "parent"},
    {"move", "movement"},
    {"score", "points"},
    {"mass", "weight"},
};

static const char *synonym_of(const char *key, const char *const *known, int count) {
    for (int row = 0; row < COUNT_OF(SYNONYMS); row++) {
        int words = 0;
        while (words < MAX_WORDS && SYNONYMS[row][words])
            words++;
        if (string_find(key, SYNONYMS[row], words) < 0)
            continue;
        for (int i = 0; i < words; i++)
            if (string_find(SYNONYMS[row][i], known, count) >= 0)
                return SYNONYMS[row][i];
    }
    return NULL;
}

bool key_guess_report(const ConfigEntry *entry, const char *const *known, int count,
                      Diagnostics *diagnostics) {
    static const char *const TEXTS[] = {"name", "title", "description", "about", "tip"};
    const char *synonym = synonym_of(entry->key, known, count);
    const bool is_text = string_find(entry->key, TEXTS, COUNT_OF(TEXTS)) >= 0;
    if (synonym)
        diagnose_error(diagnostics, entry->key_place, "unknown key %s: did you mean %s?",
                       entry->key, synonym);
    else if (is_text)
        diagnose_error(diagnostics, entry->key_place,
                       "unknown key %s: what players read goes in a pack's lang/en/names.lang, as "
                       "in enemy.wasp = Marsh Wasp, and enemy.wasp.about for a description",
                       entry->key);
    return synonym || is_text;
}
