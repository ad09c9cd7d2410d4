#include "platform/font_list.h"

#include <fontconfig/fontconfig.h>

#include "base/math/scalar.h"
#include "base/memory.h"

const char FONT_LIST_ADVICE[] =
    "this system has no font; install fonts-play and fonts-mplus (make deps)";

struct FontList {
    FcConfig *config;
    FcFontSet *set;
};

FontList *font_list_open(bool bold) {
    static const char *const FAMILIES[] = {"Play", "M PLUS 1", "M+ 1p", "sans-serif"};
    FontList *list = NEW(FontList);
    list->config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcPatternCreate();
    for (int i = 0; i < COUNT_OF(FAMILIES); i++)
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)FAMILIES[i]);
    FcPatternAddInteger(pattern, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_MEDIUM);
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(list->config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    list->set = FcFontSort(list->config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    if (!list->set)
        list->set = FcFontSetCreate();
    return list;
}

void font_list_close(FontList *list) {
    FcFontSetDestroy(list->set);
    if (list->config)
        FcConfigDestroy(list->config);
    free(list);
}

int font_list_count(const FontList *list) {
    return list->set->nfont;
}

FontFile font_list_file(const FontList *list, int index) {
    const FcPattern *pattern = list->set->fonts[index];
    FcChar8 *path = NULL;
    int face = 0;
    FcBool scalable = FcFalse;
    FcPatternGetString(pattern, FC_FILE, 0, &path);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &face);
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &scalable);
    return (FontFile){scalable ? (const char *)path : NULL, face};
}

bool font_list_may_have(const FontList *list, int index, uint32_t character) {
    FcCharSet *characters = NULL;
    FcPatternGetCharSet(list->set->fonts[index], FC_CHARSET, 0, &characters);
    return characters && FcCharSetHasChar(characters, character);
}
