// A pack's translations over the shipped ones.
#include "profile/language.h"
#include "profile/language_files.h"
#include "support/folder.h"
#include "support/messages.h"
#include "support/test.h"

TEST(a_packs_text_wins_and_a_kind_without_any_has_a_readable_name) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "lang/en/a.lang",
                      "enemy.gunner = Guard\nenemy.wasp = Wasp\nown = %s%n {1} {2}\n");
    test_folder_write(&pack, "lang/ja/a.lang", "enemy.wasp = ハチ\n");
    Language *language = language_load(search_path("assets", pack.text), "ja", &(Diagnostics){0});
    ck_assert_str_eq(tr_name(language, "enemy", "gunner"), "Guard");
    ck_assert_str_eq(tr_name(language, "enemy", "wasp"), "ハチ");
    ck_assert_str_eq(tr_name(language, "weapon", "acid_gun_2"), "Acid Gun 2");
    ck_assert_str_eq(tr(language, "viewer.note"), "リプレイ");
    const Phrase phrase = TR_WITH(language, "own", "{1}");
    ck_assert_str_eq(phrase.text, "%s%n {1} {2}");
    language_free(language);
    test_folder_remove(&pack);
}

TEST(a_pack_brings_a_language_that_names_itself) {
    const TestPath pack = test_folder_make();
    test_folder_write(&pack, "lang/fr/a.lang",
                      "language.fr = Français\nviewer.note = Rediffusion\n");
    const SearchPath search = search_path("assets", pack.text);
    PathList codes = language_codes(search);
    ck_assert_str_eq(codes.items[codes.count - 1], "fr");
    Language *language = language_load(search, "en", &(Diagnostics){0});
    ck_assert_str_eq(tr(language, "language.fr"), "Français");
    ck_assert_str_eq(tr(language, "viewer.note"), "Replay");
    ck_assert(language_switch(language, search, "fr", &(Diagnostics){0}));
    ck_assert_str_eq(tr(language, "viewer.note"), "Rediffusion");
    ck_assert_str_eq(tr(language, "viewer.play"), "Play");
    language_free(language);
    path_list_free(&codes);
    test_folder_remove(&pack);
}

TEST(a_text_that_is_too_long_is_refused) {
    const TestPath pack = test_folder_make();
    Text text = {0};
    text_format(&text, "a = %0*d\n", MAX_TEXT_CHARACTERS + 1, 0);
    test_folder_write(&pack, "lang/en/a.lang", text.data);
    Diagnostics diagnostics = {0};
    ck_assert_ptr_null(language_load(search_path("assets", pack.text), "en", &diagnostics));
    const char *messages = take_messages(&diagnostics);
    assert_contains(messages, "a.lang:1:5: error: a text has at most 4000 characters");
    text_free(&text);
    test_folder_remove(&pack);
}
