#include "app/locale.h"

#include "profile/language_files.h"

// `locale` is as in "ja_JP.UTF-8". Does nothing if a choice was already made.
static void try_locale(Label *choice, const PathList *codes, const char *locale) {
    if (choice->text[0] != '\0' || !locale)
        return;
    Label code;
    string_set(code.text, sizeof code.text, locale);
    code.text[strcspn(code.text, ".@")] = '\0';
    int index = string_find(code.text, (const char *const *)codes->items, codes->count);
    code.text[strcspn(code.text, "_-")] = '\0';
    if (index < 0)
        index = string_find(code.text, (const char *const *)codes->items, codes->count);
    if (index >= 0)
        string_set(choice->text, sizeof choice->text, codes->items[index]);
}

Label locale_choose(SearchPath search, const char *wanted) {
    PathList codes = language_codes(search);
    Label choice = {""};
    try_locale(&choice, &codes, wanted);
    try_locale(&choice, &codes, getenv("LC_ALL")); // these two outrank LANG, and SDL skips them
    try_locale(&choice, &codes, getenv("LC_MESSAGES"));
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++)
        try_locale(&choice, &codes, locale->language);
    SDL_free(locales);
    path_list_free(&codes);
    return choice.text[0] != '\0' ? choice : (Label){"en"};
}
