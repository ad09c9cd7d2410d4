#include "content/pack/manifest.h"

#include <inttypes.h>
#include <string.h>

#include "base/math/hash.h"
#include "base/math/scalar.h"
#include "base/text/unicode.h"

enum { MAX_TITLE = 80, MAX_VERSION = 24, MAX_ABOUT = 600 }; // characters

static const char *const KEYS[] = {"format", "title", "author", "version", "about", "name"};

static bool is_id_character(char character) {
    return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
}

void manifest_id(const char *name, char id[PACK_ID_SIZE]) {
    enum { HASH_DIGITS = 8, LONGEST_STEM = PACK_ID_SIZE - HASH_DIGITS - 2 };
    Text words = {0};
    char *plain = utf8_folded(name);
    bool ascii = true;
    for (const char *at = plain; *at; at++) {
        ascii &= (uint8_t)*at < 0x80;
        if (!is_id_character(*at))
            continue;
        text_add(&words, words.length > 0 && !is_id_character(at[-1]) ? "-" : "");
        text_add_bytes(&words, at, 1);
    }
    if (ascii && words.length > 0 && words.length < PACK_ID_SIZE) {
        string_set(id, PACK_ID_SIZE, words.data);
    } else { // a hash stands for what the id cannot hold
        int length = min_int((int)words.length, LONGEST_STEM);
        length -= length > 0 && text_string(&words)[length - 1] == '-';
        snprintf(id, PACK_ID_SIZE, "%.*s-%08" PRIx32, length > 0 ? length : 4,
                 length > 0 ? words.data : "pack",
                 (uint32_t)(hash_string(HASH_START, plain) >> 32));
    }
    free(plain);
    text_free(&words);
}

size_t manifest_typed_text(const ConfigEntry *entry, const char **start) {
    *start = entry->text;
    if (strcmp(entry->text, entry->value) == 0 || strstr(entry->value, " //"))
        return strlen(entry->text);
    const char *end = *start;
    while (*end && !(strncmp(end, "//", 2) == 0 && (end == *start || strchr(" \t", end[-1]))))
        end++;
    while (end > *start && strchr(" \t", end[-1]))
        end--;
    if (end - *start >= 2 && **start == '"' && end[-1] == '"') {
        ++*start;
        end--;
    }
    return (size_t)(end - *start);
}

static char *read_text(const ConfigSection *top, const char *key, int longest,
                       Diagnostics *diagnostics) {
    const ConfigEntry *entry = config_find(top, key);
    Text typed = {0}, shown = {0};
    text_add(&shown, "");
    if (entry) {
        const char *start = NULL;
        const size_t length = manifest_typed_text(entry, &start);
        text_add_bytes(&typed, start, length);
        if (utf8_count(text_string(&typed)) > longest)
            diagnose_error(diagnostics, entry->value_place,
                           "the %s is longer than the limit of %d characters", key, longest);
        else
            text_add_printable(&shown, text_string(&typed));
    }
    text_free(&typed);
    return shown.data;
}

// False for a later format, whose other keys cannot be judged.
static bool read_format(const ConfigSection *top, Diagnostics *diagnostics) {
    const ConfigEntry *entry = config_find(top, "format");
    float later = 0;
    int format = 0;
    if (!entry)
        diagnose_error(diagnostics, (Place){top->place.path, 1, 1, NULL},
                       PACK_MANIFEST " starts with \"format = %d\"", PACK_FORMAT);
    else if (number_parse(entry->value, &later) && later >= PACK_FORMAT + 1)
        diagnose_error(diagnostics, entry->value_place,
                       "this pack needs a newer version of Pushout: it has format %s, and this "
                       "version reads format %d",
                       entry->value, PACK_FORMAT);
    else
        config_int(entry, 1, PACK_FORMAT, &format, diagnostics);
    return later < PACK_FORMAT + 1;
}

static void report_unknown_key(const ConfigEntry *entry, Diagnostics *diagnostics) {
    if (strcmp(entry->key, "levels") == 0)
        diagnose_error(diagnostics, entry->key_place, "levels belongs under [campaign]");
    else if (strcmp(entry->key, "description") == 0)
        diagnose_error(diagnostics, entry->key_place,
                       "unknown key description: did you mean about?");
    else
        config_unknown_key(entry, KEYS, COUNT_OF(KEYS), diagnostics);
}

bool manifest_read(Pack *pack, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    const ConfigSection *top = &pack->manifest.sections.items[0];
    const bool known_format = read_format(top, diagnostics);
    for (int i = 0; known_format && i < top->entries.count; i++)
        if (string_find(top->entries.items[i].key, KEYS, COUNT_OF(KEYS)) < 0)
            report_unknown_key(&top->entries.items[i], diagnostics);
    pack->title = read_text(top, "title", MAX_TITLE, diagnostics);
    pack->author = read_text(top, "author", MAX_TITLE, diagnostics);
    pack->version = read_text(top, "version", MAX_VERSION, diagnostics);
    pack->about = read_text(top, "about", MAX_ABOUT, diagnostics);
    char *name = read_text(top, "name", MAX_TITLE, diagnostics);
    if (!*pack->title && diagnostics->errors == errors_before)
        diagnose_error(diagnostics, (Place){top->place.path, 1, 1, NULL},
                       "the pack needs a title: add a line such as \"title = My Pack\" above the "
                       "first heading");
    if (!pack->shipped)
        manifest_id(*name ? name : pack->title, pack->id);
    free(name);
    return diagnostics->errors == errors_before;
}
