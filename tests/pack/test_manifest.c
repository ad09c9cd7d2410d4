#include "base/math/scalar.h"
#include "content/pack/manifest.h"
#include "pack/opening.h"

TEST(the_top_of_a_manifest_is_read_as_it_was_typed) {
    const TestPath root = test_folder_make();
    test_folder_write(
        &root, "pack.def",
        "\xEF\xBB\xBF"
        "format = 1\r\nTitle: 沈んだ　造船所   // in the menu\r\nauthor = \"Your name\"\r\n"
        "version = 1.2\r\nabout = 100%s at https://example.org/yard\r\nname = Sunk_Yard");
    Pack *pack = open_cleanly(root.text);
    ck_assert_str_eq(pack->title, "沈んだ　造船所");
    ck_assert_str_eq(pack->author, "Your name");
    ck_assert_str_eq(pack->version, "1.2");
    ck_assert_str_eq(pack->about, "100%s at https://example.org/yard");
    ck_assert_str_eq(pack->id, "sunk-yard");
    ck_assert(!pack->sealed && !pack->shipped && pack->campaign.levels.count == 0);
    pack_close(pack);
    test_folder_remove(&root);
}

TEST(a_mistake_at_the_top_of_a_manifest_is_named) {
    static const char *const CASES[][2] = {
        {"title = Yard\n", "starts with \"format = 1\""},
        {"format = 1\n", "needs a title"},
        {"format = 1\ntitel = Yard\n", "did you mean title?"},
        {"format = 2\nhologram = yes\n", "needs a newer version"},
        {MANIFEST "title = Again\n", "title is repeated"},
        {MANIFEST "levels = a.lvl\n", "belongs under [campaign]"},
        {MANIFEST "description = Wet\n", "did you mean about?"},
        {MANIFEST "version = 1234567890123456789012345\n", "limit of 24 characters"},
    };
    const TestPath root = test_folder_make();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        test_folder_write(&root, "pack.def", CASES[i][0]);
        assert_refused(root.text, CASES[i][1]);
    }
    test_folder_remove(&root);
}

// Saves are kept under the id, so none of these may ever change.
TEST(every_title_gives_a_safe_id_of_its_own) {
    static const char *const CASES[][2] = {
        {"The Drowned Yard!", "the-drowned-yard"},
        {"ＹＡＲＤ　２", "yard-2"},
        {"../../etc", "etc"},
        {"沈んだ造船所", "pack-33cff9f1"},
        {"乾いた造船所", "pack-7595511b"},
        {"Café", "caf-8722d2ee"},
        {"Cafe\u0301", "caf-8722d2ee"},
        {"???", "pack-72155923"},
        {"A title that is much longer than an id can be, part one",
         "a-title-that-is-much-longer-than-an-id-bd8b87ac"},
        {"A title that is much longer than an id can be, part two",
         "a-title-that-is-much-longer-than-an-id-180bd2d5"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char id[PACK_ID_SIZE], again[PACK_ID_SIZE];
        manifest_id(CASES[i][0], id);
        manifest_id(id, again);
        ck_assert_str_eq(id, CASES[i][1]);
        ck_assert_str_eq(again, id);
    }
}
