#include "platform/font_list.h"

#include <fontconfig/fontconfig.h>

#include "base/math/scalar.h"
#include "base/memory.h"

const char FONT_LIST_ADVICE[] =
    "this system has no font; install fonts-play and fonts-mplus (make deps)";

struct FontList {
    FcFontSet *set;
};

// The open lists share it, since it is slow to load.
static FcConfig *config;
static int open_lists;

FontList *font_list_open(bool bold) {
    static const char *const FAMILIES[] = {"Play", "M PLUS 1", "M+ 1p", "sans-serif"};
    FontList *list = NEW(FontList);
    if (open_lists++ == 0)
        config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcPatternCreate();
    for (int i = 0; i < COUNT_OF(FAMILIES); i++)
        FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)FAMILIES[i]);
    FcPatternAddInteger(pattern, FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_MEDIUM);
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    list->set = FcFontSort(config, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    if (!list->set)
        list->set = FcFontSetCreate();
    return list;
}

void font_list_close(FontList *list) {
    FcFontSetDestroy(list->set);
    if (--open_lists == 0 && config)
        FcConfigDestroy(config);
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
