// The game's side of the text box in a web page.
#include "app/editor/actions.h"
#include "support/test.h"
#include "support/test_page.h"

#define MAP "[map]\n########\n#P.....#\n#......#\n########\n"
#define HALL "title = Hall\n" MAP
#define WIDE "title = Wide\n[map]\n##########\n#P.......#\n#........#\n##########\n"

static const Level *level_in_play(const TestPage *page) {
    ck_assert_str_eq(test_app_screen(&page->game), "play");
    return test_app_world(&page->game)->level;
}

static bool ticks_on(TestPage *page) {
    const int before = test_app_world(&page->game)->progress.tick;
    test_app_wait(&page->game, 0.2f);
    return test_app_world(&page->game)->progress.tick != before;
}

TEST(typing_makes_one_copy_which_plays_on_through_errors) {
    TestPage page = test_page_open();
    test_page_open_link(&page, HALL);
    ck_assert_str_eq(test_page_string(&page, "text", "text"), HALL);
    test_page_focus(&page, true);
    ck_assert(!ticks_on(&page));

    ck_assert(test_page_type(&page, HALL "[objects]\nchasr x=5 y=2\n"));
    const json_t *first = json_array_get(test_page_heard(&page, "problems", "problems"), 0);
    ck_assert_int_eq(json_integer_value(json_object_get(first, "line")), 8);
    assert_contains(json_string_value(json_object_get(first, "message")), "chaser");
    ck_assert(json_is_false(test_page_heard(&page, "problems", "plays")));
    ck_assert_str_eq(level_in_play(&page)->title, "Hall");
    ck_assert(ticks_on(&page));

    ck_assert(test_page_type(&page, "music = polka\n" HALL));
    first = json_array_get(test_page_heard(&page, "problems", "problems"), 0);
    ck_assert(json_is_false(json_object_get(first, "error")));

    test_app_tap(&page.game, SDL_SCANCODE_ESCAPE);
    ck_assert(test_page_type(&page, WIDE));
    ck_assert_int_eq(level_in_play(&page)->width, 10);
    ck_assert_int_eq(json_array_size(test_page_heard(&page, "problems", "problems")), 0);
    ck_assert_str_eq(test_page_string(&page, "text", "text"), HALL); // typing is not echoed
    ck_assert_int_eq(test_page_count_files(&page, "levels"), 1);
    Text saved = test_folder_read(&page.game.folder, "pushout/levels/hall.lvl");
    ck_assert_str_eq(saved.data, WIDE);
    text_free(&saved);
    test_page_close(&page);
}

TEST(a_level_that_ends_during_typing_starts_again_without_results) {
    TestPage page = test_page_open();
    test_page_focus(&page, true);
    ck_assert(test_page_type(&page, "goal = script\n" MAP "[triggers]\non time 0.1: win\n"));
    test_app_wait(&page.game, 3);
    ck_assert_str_eq(test_app_screen(&page.game), "play");
    ck_assert_int_eq(test_page_count_files(&page, "replays/recent"), 0);
    test_page_focus(&page, false);
    test_app_wait(&page.game, 3);
    ck_assert_str_eq(test_app_screen(&page.game), "results");
    test_page_focus(&page, true);
    ck_assert(test_page_type(&page, WIDE));
    ck_assert_int_eq(level_in_play(&page)->width, 10);
    test_page_close(&page);
}

TEST(a_campaign_level_is_changed_as_a_copy_and_a_run_with_one_life_not_at_all) {
    TestPage page = test_page_open();
    App *app = page.game.app;
    ck_assert(play_open(app, &(PlayRequest){.state = play_new_run(app, MODE_CAMPAIGN)}));
    test_page_listen(&page);
    ck_assert(test_page_type(&page, WIDE));
    ck_assert_int_eq(level_in_play(&page)->width, 10);
    ck_assert_str_eq(test_page_string(&page, "level", "name"), "corridor.lvl");
    Text shipped = test_folder_read(&page.game.folder, "levels/campaign/01.lvl");
    assert_contains(shipped.data, "Corridor");
    text_free(&shipped);

    app_pop(app);
    ck_assert(play_open(app, &(PlayRequest){.state = play_new_run(app, MODE_DESCENT)}));
    test_page_listen(&page);
    ck_assert_str_eq(test_page_string(&page, "text", "text"), "");
    ck_assert(!test_page_type(&page, WIDE));
    ck_assert_int_eq(test_app_game(&page.game)->before.mode, MODE_DESCENT);
    test_page_close(&page);
}

TEST(the_editor_and_the_box_follow_each_other_and_neither_overwrites_the_other) {
    TestPage page = test_page_open();
    test_page_open_link(&page, HALL);
    test_app_tap(&page.game, SDL_SCANCODE_F2);
    EditorScreen *screen = (EditorScreen *)app_top(page.game.app);
    ck_assert(test_page_type(&page, WIDE));
    ck_assert_int_eq(screen->world->level->width, 10);

    editor_perform(screen, EDITOR_UNDO); // and the page has not heard of it
    ck_assert(!test_page_type(&page, WIDE "// late\n"));
    ck_assert_str_eq(screen->editor->bytes.data, HALL);
    ck_assert_str_eq(test_page_string(&page, "text", "text"), HALL);

    test_page_send(&page, "play", NULL);
    ck_assert(test_page_type(&page, WIDE));
    ck_assert_int_eq(level_in_play(&page)->width, 10);
    ck_assert(test_page_type(&page, "no map"));
    ck_assert_int_eq(level_in_play(&page)->width, 10);
    ck_assert_str_eq(screen->editor->bytes.data, "no map");
    ck_assert_int_eq(test_page_count_files(&page, "levels"), 0);
    test_page_close(&page);
}

TEST(a_packs_level_is_copied_with_the_name_of_its_pack) {
    TestPage page = test_page_open();
    test_folder_write(&page.game.folder, "levels/packs/wasps/pack.def",
                      "format = 1\ntitle = Wasps\n");
    test_folder_write(&page.game.folder, "levels/packs/wasps/levels/a.lvl", "format = 1\n" HALL);
    ck_assert(play_open_level(
        page.game.app,
        test_folder_path(&page.game.folder, "levels/packs/wasps/levels/a.lvl").text));
    test_page_listen(&page);
    ck_assert(!test_page_type(&page, WIDE));
    test_page_send(&page, "save", NULL);
    ck_assert_str_eq(test_page_string(&page, "text", "text"), "pack = wasps\nformat = 1\n" HALL);
    ck_assert_str_eq(test_page_string(&page, "level", "origin"), "own");
    ck_assert_str_eq(level_in_play(&page)->title, "Hall");
    test_page_close(&page);
}

TEST(each_language_has_a_sound_level_to_start_from) {
    TestPage page = test_page_open();
    App *app = page.game.app;
    static const char *const CODES[] = {"ja", "en"};
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        Diagnostics diagnostics = {0};
        ck_assert(
            language_switch(app->language, data_search_path(&app->data), CODES[i], &diagnostics));
        diagnostics_free(&diagnostics);
        test_page_listen(&page);
        ck_assert_str_eq(path_under(app->data.assets, test_page_string(&page, "level", "path")),
                         i == 0 ? "lang/ja/starter.lvl" : "lang/en/starter.lvl");
        ck_assert(json_is_true(test_page_heard(&page, "problems", "plays")));
        ck_assert_int_eq(json_array_size(test_page_heard(&page, "problems", "problems")), 0);
    }
    test_page_close(&page);
}

TEST(the_editors_map_stays_in_view_when_the_box_takes_part_of_the_window) {
    TestPage page = test_page_open();
    test_page_open_link(&page, HALL);
    test_app_tap(&page.game, SDL_SCANCODE_F2);
    const EditorScreen *screen = (EditorScreen *)app_top(page.game.app);
    const float scale = screen->lens.scale;
    SDL_SetWindowSize(page.game.app->window.handle, 32, 36);
    test_app_wait(&page.game, 0.3f);
    assert_near(screen->lens.scale, scale / 2);
    assert_vec2(lens_from_pixel(screen->lens, ui_center(screen->viewport)), 4 * TILE, 2 * TILE);
    test_page_close(&page);
}

TEST(the_errors_of_a_file_in_play_do_not_cover_the_editor) {
    TestPage page = test_page_open();
    const Text *problem = &page.game.app->live.level_problem;
    ck_assert(test_page_type(&page, HALL "[objects]\nchasr x=5 y=2\n"));
    assert_contains(text_string(problem), "chasr");
    test_app_tap(&page.game, SDL_SCANCODE_F2);
    ck_assert_str_eq(text_string(problem), "");
    test_app_tap(&page.game, SDL_SCANCODE_ESCAPE);
    assert_contains(text_string(problem), "chasr");
    test_page_close(&page);
}
