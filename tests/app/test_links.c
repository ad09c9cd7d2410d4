// Making links and opening them, in the game and on the command line.
#include "app/custom_copy.h"
#include "app/editor/actions.h"
#include "app/share/make_link.h"
#include "app/share/unpack.h"
#include "base/math/rng.h"
#include "level/link.h"
#include "support/child.h"
#include "support/test.h"
#include "support/test_page.h"

#define MAP "[map]\n########\n#P.....#\n#......#\n########\n"
#define HALL "title = Hall\nbriefing = A story that would wait for a key.\n" MAP

static EditorScreen *top_editor(const TestPage *page) {
    ck_assert_str_eq(test_app_screen(&page->game), "editor");
    return (EditorScreen *)app_top(page->game.app);
}

static void assert_file(const TestPage *page, const char *name, const char *expected) {
    Text text = test_folder_read(&page->game.folder, name);
    ck_assert_str_eq(text.data, expected);
    text_free(&text);
}

TEST(a_link_plays_at_once_and_is_saved_beside_a_level_of_the_same_name) {
    TestPage page = test_page_open();
    test_page_open_link(&page, HALL);
    ck_assert_str_eq(test_app_screen(&page.game), "play");
    ck_assert_str_eq(test_page_string(&page, "level", "origin"), "link");
    ck_assert_int_eq(test_page_count_files(&page, "levels"), 0);

    test_folder_write(&page.game.folder, "pushout/levels/hall.lvl", EMPTY_ROOM);
    test_app_tap(&page.game, SDL_SCANCODE_F2);
    ck_assert(test_page_type(&page, HALL "// mine\n"));
    editor_perform(top_editor(&page), EDITOR_COPY_LINK);
    editor_perform(top_editor(&page), EDITOR_SAVE);
    assert_file(&page, "pushout/levels/hall.lvl", EMPTY_ROOM);
    assert_file(&page, "pushout/levels/hall-2.lvl", HALL "// mine\n");
    ck_assert_int_eq(test_page_count_files(&page, "drafts"), 0);

    test_app_tap(&page.game, SDL_SCANCODE_ESCAPE);
    test_page_listen(&page);
    ck_assert_str_eq(test_page_string(&page, "level", "name"), "hall-2.lvl");
    ck_assert_str_eq(test_app_game(&page.game)->stage.text.data, HALL "// mine\n");
    Text copied = {0};
    ck_assert(string_starts_with(test_page_string(&page, "link", "address"), TEST_SITE "#"));
    ck_assert_int_eq(link_read(test_page_string(&page, "link", "address"), &copied), LINK_OK);
    ck_assert_str_eq(copied.data, HALL "// mine\n");
    text_free(&copied);
    test_page_close(&page);
}

TEST(a_second_link_waits_for_the_editors_unsaved_work) {
    TestPage page = test_page_open();
    test_page_open_link(&page, HALL);
    test_app_tap(&page.game, SDL_SCANCODE_F2);
    ck_assert(test_page_type(&page, HALL "// mine\n"));
    test_page_open_link(&page, EMPTY_ROOM);
    ck_assert_int_eq(top_editor(&page)->question, ASK_UNSAVED);
    test_app_tap(&page.game, SDL_SCANCODE_ESCAPE);
    test_page_listen(&page);
    ck_assert_int_eq(top_editor(&page)->question, ASK_NOTHING);

    test_page_open_link(&page, EMPTY_ROOM);
    test_app_tap(&page.game, SDL_SCANCODE_LEFT);
    test_app_tap(&page.game, SDL_SCANCODE_LEFT);
    test_app_tap(&page.game, SDL_SCANCODE_RETURN);
    test_page_listen(&page);
    assert_file(&page, "pushout/levels/hall.lvl", HALL "// mine\n");
    ck_assert_str_eq(test_app_world(&page.game)->level->title, "Room");
    test_page_close(&page);
}

TEST(opening_a_link_again_offers_its_draft) {
    TestPage page = test_page_open();
    test_page_open_link(&page, HALL);
    test_app_tap(&page.game, SDL_SCANCODE_F2);
    ck_assert(test_page_type(&page, HALL "// mine\n"));
    app_pop_to(page.game.app, page.game.app->screens.open.items[0]); // as when the tab is closed
    test_page_listen(&page);
    test_page_open_link(&page, HALL);
    ck_assert_int_eq(top_editor(&page)->question, ASK_DRAFT);
    ck_assert_str_eq(top_editor(&page)->found_draft.data, HALL "// mine\n");
    ck_assert(!test_page_type(&page, HALL "// over the draft\n"));
    test_page_close(&page);
}

TEST(a_link_that_cannot_play_says_why_and_reads_no_other_file) {
    TestPage page = test_page_open();
    test_page_send(&page, "open", json_pack("{s:s}", "address", TEST_SITE "#top"));
    ck_assert_str_eq(test_app_screen(&page.game), "title");
    test_page_open_link(&page, "pack = drowned-yard\n" MAP);
    ck_assert_str_eq(test_app_screen(&page.game), "bad link");
    ck_assert_int_eq(test_page_count_files(&page, "links"), 0);
    test_app_tap(&page.game, SDL_SCANCODE_ESCAPE);

    test_page_open_link(&page, "<map><tileset source=\"../save.txt\"/></map>\n");
    ck_assert_str_eq(test_app_screen(&page.game), "bad link");
    test_app_tap(&page.game, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(test_app_screen(&page.game), "title");

    test_page_open_link(&page, MAP "[objects]\nchasr x=5 y=2\n");
    ck_assert_str_eq(test_app_screen(&page.game), "bad link");
    test_app_tap(&page.game, SDL_SCANCODE_RETURN);
    assert_contains(top_editor(&page)->editor->bytes.data, "chasr");
    test_page_close(&page);
}

TEST(only_the_latest_links_keep_their_files) {
    const TestPath folder = test_folder_make();
    Phrase why;
    for (int i = 0; i < 22; i++) {
        Text text = {0}, address = {0};
        text_format(&text, "title = ../%d\n" MAP, i);
        ck_assert(link_write("", &text, &address));
        char *path = unpack_link(address.data, folder.text, NULL, &why);
        ck_assert(file_exists(path));
        free(path);
        text_free(&text);
        text_free(&address);
    }
    PathList files = folder_list(test_folder_path(&folder, "links").text, "");
    ck_assert_int_eq(files.count, 20);
    path_list_free(&files);
    test_folder_remove(&folder);
}

TEST(a_title_becomes_a_name_that_every_system_takes) {
    static const char *const CASES[][2] = {{"title = ../../Cargo: Lift!\n", "cargo-lift"},
                                           {"title = 倉庫 ２\n", "倉庫-2"},
                                           {"title = <>\n", "level"},
                                           {"", "level"},
                                           {"title = NUL\n", "nul-level"},
                                           {"title = com1\n", "com1-level"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text text = {0};
        char name[NAME_SIZE];
        text_add(&text, CASES[i][0]);
        custom_name_from_text(&text, name);
        ck_assert_str_eq(name, CASES[i][1]);
        text_free(&text);
    }
}

static void expect_link(const GameData *data, const Language *language, const char *level,
                        bool made, const char *said) {
    Text text = {0}, address = {0};
    Phrase note;
    text_add(&text, level);
    ck_assert_msg(make_link((LinkRequest){"a.lvl", &text, data, ""}, language, &address, &note) ==
                      made,
                  "%s", note.text);
    ck_assert(made == (address.length > 0) && (said[0] || !note.text[0]));
    assert_contains(note.text, said);
    text_free(&text);
    text_free(&address);
}

TEST(a_level_that_would_fail_as_a_link_says_so_instead) {
    TestApp game = test_app_open();
    test_folder_write(&game.folder, "wasps/pack.def", "format = 1\ntitle = Wasps\n");
    test_folder_write(&game.folder, "wasps/levels/a.lvl", MAP);
    test_folder_write(&game.folder, "wasps/defs/a.def",
                      "format = 1\n[enemy wasp]\nlike = chaser\n[enemy gunner]\nhp = 77\n");
    test_folder_write(&game.folder, "wasps/sprites/enemies/sting.svg",
                      "<svg width=\"8\" height=\"8\"><circle r=\"4\"/></svg>");
    test_folder_write(&game.folder, "wasps/themes/decor.def", "format = 1\n[decor nest]\n");
    test_folder_write(&game.folder, "wasps/sprites/themes/decor/nest.svg",
                      "<svg width=\"8\" height=\"8\"><circle r=\"4\"/></svg>");
    Diagnostics diagnostics = {0};
    GameData data;
    ck_assert(data_with_pack(&data, &game.app->data, test_folder_path(&game.folder, "wasps").text,
                             &diagnostics));
    const Language *language = game.app->language;
    expect_link(&data, language, MAP "[objects]\nchaser x=5 y=2\n", true, "");
    expect_link(&data, language, MAP "[objects]\nwasp x=5 y=2\n", false, "definitions of the pack");
    expect_link(&data, language, MAP "[objects]\ngunner x=5 y=2\n", false, "\"Wasps\"");
    expect_link(&data, language, MAP "[enemy bee]\nlike = chaser\nsprite = sting\n", false, "art");
    expect_link(&data, language, MAP "[objects]\ndecor x=5 y=2 type=nest\n", false, "art");
    expect_link(&data, language, MAP "[objects]\ndecor x=5 y=2 type=B2\n", true, "");
    expect_link(&data, language, "pack = wasps\n" MAP, false, "Remove its \"pack\" line");
    expect_link(&game.app->data, language, MAP "[objects]\nwasp x=5 y=2\n", false, "a.lvl:7:1");

    Text noisy = {0};
    Rng rng = rng_seeded(1);
    text_add(&noisy, MAP "[objects]\n");
    for (int line = 0; line < 15000; line++) {
        text_format(&noisy, "// %08x\n", (unsigned)rng_next(&rng));
        if (line == 400)
            expect_link(&game.app->data, language, noisy.data, true, "only 2,000");
    }
    expect_link(&game.app->data, language, noisy.data, false, "too large");
    text_free(&noisy);
    diagnostics_free(&diagnostics);
    data_free(&data);
    test_app_close(&game);
}

TEST(the_command_line_prints_links_and_takes_them_for_levels) {
    const TestApp game = test_app_prepare();
    test_folder_write(&game.folder, "hall.lvl", HALL);
    Finished made =
        child_run(WORDS(child_game(), "link", test_folder_path(&game.folder, "hall.lvl").text,
                        "--site", TEST_SITE));
    ck_assert_int_eq(made.status, 0);
    ck_assert(string_starts_with(made.output, TEST_SITE "#level=1."));
    const Finished checked = child_run(WORDS(child_game(), "check", made.output));
    ck_assert_int_eq(checked.status, 0);
    assert_contains(checked.output, "Hall, 8 x 4");

    made.output[strlen(made.output) - 20] = '\0';
    const char *const cases[][2] = {{made.output, "cut short"},
                                    {"#level=1.2.AA.00000000", "damaged"},
                                    {"#level=1.70000.AA", "more than a link may"},
                                    {"#level=2.", "newer"},
                                    {TEST_SITE, "holds no level"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Finished played = child_run(WORDS(child_game(), cases[i][0]));
        ck_assert_int_eq(played.status, 1);
        assert_contains(played.messages, cases[i][1]);
    }
    test_folder_remove(&game.folder);
}
