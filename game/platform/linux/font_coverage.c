#include "platform/font_coverage.h"

#include <fontconfig/fontconfig.h>
#include <stddef.h>

enum { CHARACTERS = 0x110000, WORD_BITS = 32 };

typedef struct {
    bool listed, has_fonts;
    uint32_t bits[CHARACTERS / WORD_BITS];
} Coverage;

static void add_characters(Coverage *coverage, const FcCharSet *characters) {
    FcChar32 page[FC_CHARSET_MAP_SIZE], next;
    for (FcChar32 first = FcCharSetFirstPage(characters, page, &next); first < CHARACTERS;
         first = FcCharSetNextPage(characters, page, &next))
        for (FcChar32 i = 0; i < FC_CHARSET_MAP_SIZE; i++)
            coverage->bits[first / WORD_BITS + i] |= page[i];
    coverage->has_fonts = true;
}

// The canvas scales its glyphs, so it passes over bitmap fonts.
static void list_fonts(Coverage *coverage) {
    coverage->listed = true;
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config)
        return;
    const FcFontSet *set = FcConfigGetFonts(config, FcSetSystem);
    for (int i = 0; set && i < set->nfont; i++) {
        FcBool scalable = FcFalse;
        FcCharSet *characters = NULL;
        FcPatternGetBool(set->fonts[i], FC_OUTLINE, 0, &scalable);
        FcPatternGetCharSet(set->fonts[i], FC_CHARSET, 0, &characters);
        if (scalable && characters)
            add_characters(coverage, characters);
    }
    FcConfigDestroy(config);
}

bool fonts_all_lack(uint32_t character) {
    static Coverage coverage;
    if (!coverage.listed)
        list_fonts(&coverage);
    return coverage.has_fonts && character < CHARACTERS &&
           !(coverage.bits[character / WORD_BITS] >> character % WORD_BITS & 1);
}
