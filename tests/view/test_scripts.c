#include "support/folder.h"
#include "support/messages.h"
#include "support/shipped_defs.h"
#include "support/test.h"
#include "view/check/script_check.h"
#include "view/check/text_check.h"

#define MAP "[map]\nP.X\n"
#define UNASSIGNED "\U000E0F00" // no font has it

static const char *warnings_of(const Defs *defs, const char *source) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    text_add(&text, source);
    Level *level = level_parse("a", text.data, text.length, defs, &diagnostics);
    ck_assert_ptr_nonnull(level);
    script_check_level(level, "a", &text, &diagnostics);
    level_free(level);
    text_free(&text);
    return take_messages(&diagnostics);
}

TEST(text_that_cannot_be_drawn_rightly_gets_a_warning_wherever_a_level_has_it) {
    static const char *const CASES[][2] = {
        {"title = אבג\n" MAP, "a:1:9: warning: the character U+05D0 (א) is written from right to"},
        {"briefing = Go باب\n" MAP, "a:1:12: warning: the character U+0628"},
        {MAP "[objects]\nsign x=1 y=.5 text=\"किताब\"", "a:4:1: warning: the character U+0915"},
        {MAP "[objects]\ndecor x=1 y=.5 type=\"אבג\"", "a:4:1: warning"},
        {MAP "[triggers]\non start: hint \"A\", say a \"אבג\"", "a:4:"},
        {"title = A\n" MAP "[translations]\nhe \"A\" = \"א\"", "a:5:1: warning"},
        {"author = " UNASSIGNED "\n" MAP, "is in no font on this computer"},
    };
    Defs *defs = shipped_defs_load();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *warnings = warnings_of(defs, CASES[i][0]);
        assert_contains(warnings, CASES[i][1]);
    }
    ck_assert_str_eq(warnings_of(defs, "// אבג\ntitle = Ærø, Łódź, Привет\n" MAP), "");
    const char *twice = warnings_of(defs, "title = א\nauthor = ב\n" MAP);
    ck_assert_ptr_null(strstr(twice, "U+05D1 (ב) is written"));
    defs_free(defs);
}

TEST(a_packs_story_and_languages_get_the_same_warnings) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, "pack.def", "format = 1\ntitle = A\n[ending]\ntext = אבג\n");
    test_folder_write(&folder, "lang/ar/a.lang", "ui.back = باب\n");
    Diagnostics diagnostics = {0};
    text_check(search_path("assets", folder.text), NULL, &diagnostics);
    const char *warnings = take_messages(&diagnostics);
    assert_contains(warnings, "pack.def:4:8: warning: the character U+05D0");
    assert_contains(warnings, "a.lang:1:");
    test_folder_remove(&folder);
}
