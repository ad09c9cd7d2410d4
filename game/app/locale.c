#include "app/locale.h"

#include "platform/languages.h"
#include "profile/language_files.h"

// `locale` is as in "ja_JP.UTF-8", up to a colon. Does nothing if a choice was already made.
static void try_locale(Label *choice, const PathList *codes, const char *locale) {
    if (choice->text[0] != '\0')
        return;
    Label code;
    string_set(code.text, sizeof code.text, locale);
    code.text[strcspn(code.text, ".@:")] = '\0';
    if (strcmp(code.text, "C") == 0 || strcmp(code.text, "POSIX") == 0)
        code = (Label){"en"};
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
    Text preferred = {0};
    languages_preferred(&preferred);
    for (const char *next = text_string(&preferred); *next != '\0'; next += strcspn(next, ":")) {
        next += strspn(next, ":");
        try_locale(&choice, &codes, next);
    }
    text_free(&preferred);
    path_list_free(&codes);
    return choice.text[0] != '\0' ? choice : (Label){"en"};
}
