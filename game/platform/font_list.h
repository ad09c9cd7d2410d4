// The fonts that text is drawn in, in order of preference: Play, M PLUS, then any others. On Linux
// fontconfig finds them, and the ports carry theirs in fonts/.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct FontList FontList;

typedef struct {
    const char *path; // NULL for a font that cannot be scaled
    int face;         // in that file
} FontFile;

FontList *font_list_open(bool bold);
void font_list_close(FontList *list);

int font_list_count(const FontList *list);
FontFile font_list_file(const FontList *list, int index);

// False when the font is known to lack the character, which saves opening it.
bool font_list_may_have(const FontList *list, int index, uint32_t character);

// What to tell someone for whom no font opens.
extern const char FONT_LIST_ADVICE[];
