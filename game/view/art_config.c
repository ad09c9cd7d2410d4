#include "view/art_config.h"

#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 6 };

void art_config_color(const ConfigEntry *entry, Color *color, Diagnostics *diagnostics) {
    const char *digits = entry->value + (entry->value[0] == '#');
    if (strlen(digits) == HEX_DIGITS && strspn(digits, "0123456789abcdefABCDEF") == HEX_DIGITS) {
        const unsigned long hex = strtoul(digits, NULL, 16);
        *color = RGB(hex);
    } else {
        diagnose_error(diagnostics, entry->value_place,
                       "%s takes a colour as six hexadecimal digits, such as ff9a3c, not \"%s\"",
                       entry->key, entry->value);
    }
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
