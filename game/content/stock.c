#include "content/stock.h"

#include <string.h>

#define DIGITS "0123456789"
#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyz_" DIGITS

// The keys that cannot change how a level plays. Add one when it is introduced: adding it later
// would change the hashes of users' levels. A key that ends in "sprite" or "sound" needs no entry.
static const char COSMETIC_FOR_ALL[] = " replaceable tint ";
static const char *const COSMETIC_KEYS[SORT_COUNT] = {
    [SORT_ENEMY] = " music threat ",
    [SORT_BEHAVIOUR] = " about music threat ",
    [SORT_WEAPON] = " color flash kick streak trail casing flame ",
    [SORT_BULLET] = " color spin upright ",
    [SORT_UPGRADE] = " bot_worth ",
};

static const Hash STOCK_FINGERPRINTS[] = {
#include "content/stock_sections.inc"
};

static bool ends_with(const char *string, const char *ending) {
    const size_t length = strlen(string);
    return length >= strlen(ending) && strcmp(string + length - strlen(ending), ending) == 0;
}

static bool key_is_hitbox(const char *key) {
    return strcmp(key, "body") == 0 || string_starts_with(key, "part_");
}

static bool key_is_cosmetic(const DefSection *section, const char *key) {
    if (section->sort == SORT_BULLET && strcmp(key, "shape") == 0) // it gives the radius a default
        return config_find(&section->merged, "radius") != NULL;
    if (key_is_hitbox(key))
        return false;
    char word[NAME_SIZE + 2];
    snprintf(word, sizeof word, " %s ", key);
    const char *listed = COSMETIC_KEYS[section->sort];
    return section->sort == SORT_THEME || strstr(COSMETIC_FOR_ALL, word) ||
           ends_with(key, "sprite") || ends_with(key, "sound") || (listed && strstr(listed, word));
}

// In a hitbox such as "weak circle 8 at 14 0 bosses/claw", any other word is its sprite.
static void blank_out_sprite(char *hitbox) {
    static const char *const WORDS[] = {"body", "weak", "armour", "circle", "rect", "at", "hp"};
    Text word = {0};
    for (char *at = hitbox; *(at += strspn(at, " ")); at += word.length) {
        text_clear(&word);
        text_add_bytes(&word, at, strcspn(at, " "));
        float number = 0;
        if (string_find(word.data, WORDS, COUNT_OF(WORDS)) < 0 && !number_parse(word.data, &number))
            memset(at, ' ', word.length);
    }
    text_free(&word);
}

// The length of the number, word or sign at `at`. A minus stands by itself, so 2-1 is 2 - 1.
static size_t token_length(const char *at) {
    const size_t digits = strspn(at, DIGITS "."), word = strspn(at, WORD_CHARACTERS);
    return digits > word ? digits : word > 0 ? word : 1;
}

static Hash add_tokens(Hash hash, const char *value) {
    Text token = {0};
    for (const char *at = value; *(at += strspn(at, " ")); at += token.length) {
        text_clear(&token);
        text_add_bytes(&token, at, token_length(at));
        float number = 0;
        hash = number_parse(token.data, &number) ? hash_float(hash_int(hash, 0), number)
                                                 : hash_string(hash_int(hash, 1), token.data);
    }
    text_free(&token);
    return hash;
}

static Hash hash_entry(const ConfigEntry *entry) {
    static const char *const FLAGS[] = {"false", "true", "no", "yes", "off", "on"};
    const int flag = string_find(entry->value, FLAGS, COUNT_OF(FLAGS));
    char *value = string_copy(flag < 0 ? entry->value : flag % 2 ? "1" : "0");
    string_lower(value);
    if (key_is_hitbox(entry->key))
        blank_out_sprite(value);
    const Hash hash = add_tokens(hash_string(add_tokens(HASH_START, entry->key), "="), value);
    free(value);
    return hash;
}

static bool is_phase_of(const DefSection *other, const DefSection *section) {
    return other->number > 0 && section->number == 0 && other->layer == section->layer &&
           other->sort == section->sort && other->kind == section->kind;
}

// A sum does not depend on the order of its terms. The numbers of a kind's phases are among them,
// since a boss that has lost a phase is changed.
Hash section_fingerprint(const DefSections *sections, const DefSection *section) {
    Hash sum = 0;
    for (int i = 0; i < section->own->entries.count; i++) {
        const ConfigEntry *entry = &section->own->entries.items[i];
        if (!key_is_cosmetic(section, entry->key))
            sum += hash_word(HASH_START, hash_entry(entry));
    }
    for (int i = 0; i < sections->list.count; i++)
        if (is_phase_of(&sections->list.items[i], section))
            sum += hash_word(HASH_START, (uint64_t)sections->list.items[i].number);
    const Hash heading = hash_string(hash_string(HASH_START, section->own->type), section->name);
    return hash_u64(hash_int(heading, section->number), sum);
}

static bool changes_only_the_look(const DefSection *section) {
    if (section->sort == SORT_THEME)
        return true;
    if (!config_find(section->own, "like") || !section->below || section->parent != section->below)
        return false;
    for (int i = 0; i < section->own->entries.count; i++) {
        const char *key = section->own->entries.items[i].key;
        if (strcmp(key, "like") != 0 && !key_is_cosmetic(section, key))
            return false;
    }
    return true;
}

bool section_is_stock(const DefSections *sections, const DefSection *section) {
    const Hash fingerprint = section_fingerprint(sections, section);
    for (int i = 0; i < COUNT_OF(STOCK_FINGERPRINTS); i++)
        if (STOCK_FINGERPRINTS[i] == fingerprint)
            return true;
    return changes_only_the_look(section);
}
