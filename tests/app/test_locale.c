#include "app/locale.h"
#include "support/test.h"

TEST(the_variables_choose_the_language_as_in_gettext) {
    static const char *const NAMES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const char *const CASES[][5] = {
        {"ja", "", "", "en_US.UTF-8", "ja"},
        {"en", "", "", "ja_JP.UTF-8", "en"},
        {"ja", "en_US.UTF-8", "", "", "ja"},
        {"fi::ja_JP:en", "", "", "fi_FI.UTF-8", "ja"},
        {"fi:", "", "", "ja_JP.UTF-8", "en"},
        {"C:ja", "", "", "fi_FI", "en"},
        {"ja", "", "", "C", "en"},
        {"ja", "POSIX", "", "ja_JP.UTF-8", "en"},
        {"ja", "", "", "C.UTF-8", "ja"},
        {"ja", "", "", "", "ja"},
        {"", "", "C", "ja_JP.UTF-8", "en"},
        {"", "C", "ja_JP", "ja_JP.UTF-8", "en"},
        {"", "C.UTF-8", "", "ja_JP.UTF-8", "en"},
        {"", "", "fi_FI", "ja_JP.UTF-8", "en"},
        {"", "", "ja_JP@modifier", "C", "ja"},
        {"", "", "", "", "en"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int name = 0; name < COUNT_OF(NAMES); name++)
            setenv(NAMES[name], CASES[i][name], 1);
        const Label chosen = locale_choose(search_path("assets", NULL), "");
        ck_assert_msg(strcmp(chosen.text, CASES[i][4]) == 0, "case %d gave %s", i, chosen.text);
    }
}
