#include "view/art_config.h"

#include <string.h>

void art_config_color(const ConfigEntry *entry, Color *color, Diagnostics *diagnostics) {
    uint32_t hex = 0;
    if (config_color(entry, &hex, diagnostics))
        *color = RGB(hex);
}

void art_config_preamble(const ConfigSection *section, int format, Diagnostics *diagnostics) {
    static const char *const KEYS[] = {"format"};
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        int given = 0;
        if (strcmp(entry->key, KEYS[0]) == 0)
            config_int(entry, 1, format, &given, diagnostics);
        else
            config_unknown_key(entry, KEYS, COUNT_OF(KEYS), diagnostics);
    }
}

char *art_config_take_word(char **cursor, const char *separators) {
    char *word = *cursor + strspn(*cursor, separators);
    *cursor = word + strcspn(word, separators);
    if (**cursor != '\0')
        *(*cursor)++ = '\0';
    return word;
}
