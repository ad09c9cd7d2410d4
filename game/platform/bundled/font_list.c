#include "platform/font_list.h"

#include <SDL.h>

#include "base/math/scalar.h"
#include "base/os/path.h"

const char FONT_LIST_ADVICE[] = "the fonts/ folder beside the game is missing; install it again";

struct FontList {
    PathList paths;
};

// For the scripts and symbols that ours lack. A font that is not installed is passed over.
static void add_fonts_of_windows(PathList *paths, bool bold) {
    static const char *const NAMES[][2] = {
        {"segoeui.ttf", "segoeuib.ttf"}, {"seguisym.ttf", "seguisym.ttf"},
        {"YuGothM.ttc", "YuGothB.ttc"},  {"msyh.ttc", "msyhbd.ttc"},
        {"malgun.ttf", "malgunbd.ttf"},  {"LeelawUI.ttf", "LeelaUIb.ttf"}};
    const char *windows = SDL_getenv("WINDIR");
    char *folder = windows ? path_join(windows, "Fonts") : NULL;
    for (int i = 0; folder && i < COUNT_OF(NAMES); i++)
        LIST_PUSH(paths, path_join(folder, NAMES[i][bold]));
    free(folder);
}

FontList *font_list_open(bool bold) {
    // assets/ports/bundle.sh copies these.
    static const char *const NAMES[2][2] = {{"fonts/Play-Regular.otf", "fonts/Mplus1-Medium.otf"},
                                            {"fonts/Play-Bold.otf", "fonts/Mplus1-Bold.otf"}};
    FontList *list = NEW(FontList);
    char *base = SDL_GetBasePath();
    for (int i = 0; base && i < COUNT_OF(NAMES[bold]); i++)
        LIST_PUSH(&list->paths, path_join(base, NAMES[bold][i]));
    SDL_free(base);
    add_fonts_of_windows(&list->paths, bold);
    return list;
}

void font_list_close(FontList *list) {
    path_list_free(&list->paths);
    free(list);
}

int font_list_count(const FontList *list) {
    return list->paths.count;
}

FontFile font_list_file(const FontList *list, int index) {
    return (FontFile){list->paths.items[index], 0};
}

bool font_list_may_have(const FontList *list, int index, uint32_t character) {
    (void)list, (void)index, (void)character;
    return true;
}
