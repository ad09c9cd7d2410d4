#include "support/test.h"
#include "support/test_app.h"

static void save_room_with(TestApp *test_app, const char *more) {
    Text text = {0};
    text_format(&text, "%s%s", EMPTY_ROOM, more);
    test_folder_write(&test_app->folder, "level.lvl", text.data);
    text_free(&text);
    test_app_wait(test_app, 0.4f);
}

static int count_objects(const TestApp *test_app) {
    return test_app_world(test_app)->level->objects.count;
}

TEST(a_saved_level_shows_at_once_with_the_ship_where_it_was_if_that_is_free) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    const int objects = count_objects(&test_app);
    ck_assert(world_place_player(test_app_world(&test_app), 0, vec2(80, 80)));
    save_room_with(&test_app, "[objects]\npillar x=13 y=2\n");
    ck_assert_int_eq(count_objects(&test_app), objects + 1);
    assert_vec2(test_app_ship(&test_app, 0), 80, 80);
    save_room_with(&test_app, "[objects]\nwall x=1 y=1 w=3 h=3\n");
    assert_vec2(test_app_ship(&test_app, 0), 272, 144);
    test_app_close(&test_app);
}

TEST(a_broken_save_keeps_the_last_good_level_and_shows_the_error_while_paused_too) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    const int objects = count_objects(&test_app);
    test_app_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    test_app_wait(&test_app, 2);
    save_room_with(&test_app, "[objects]\nturet x=3 y=3\n");
    ck_assert_int_eq(count_objects(&test_app), objects);
    assert_contains(text_string(&test_app.app->live.level_problem), "level.lvl:13:1: error:");
    save_room_with(&test_app, "[objects]\nturret x=3 y=3\n");
    ck_assert_int_eq(count_objects(&test_app), objects + 1);
    ck_assert_uint_eq(test_app.app->live.level_problem.length, 0);
    ck_assert_str_eq(test_app_screen(&test_app), "pause");
    test_app_close(&test_app);
}

TEST(saved_definitions_take_effect_unless_they_are_broken) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_folder_write(&test_app.folder, "assets/defs/own.def",
                      "format = 1\n[obstacle boulder]\nhp = lots\n");
    test_app_wait(&test_app, 0.4f);
    assert_contains(text_string(&test_app.app->live.problems[ASSET_DEFS]), "own.def:3:");
    ck_assert_int_eq(defs_find_obstacle(test_app_world(&test_app)->defs, "boulder"), NO_KIND);
    test_folder_write(&test_app.folder, "assets/defs/own.def",
                      "format = 1\n[obstacle boulder]\nshape = circle 9\n");
    test_app_wait(&test_app, 0.4f);
    ck_assert_str_eq(text_string(&test_app.app->live.problems[ASSET_DEFS]), "");
    ck_assert_int_ne(defs_find_obstacle(test_app_world(&test_app)->defs, "boulder"), NO_KIND);
    test_app_close(&test_app);
}

TEST(a_level_saved_after_its_result_restarts_paused) {
    for (int reviewing = 0; reviewing < 2; reviewing++) {
        TestApp test_app = test_app_play("goal = survive\ntime = 1\n[map]\n.P.\n");
        test_app_wait(&test_app, 3);
        if (reviewing)
            test_app_tap(&test_app, SDL_SCANCODE_F1);
        ck_assert_str_eq(test_app_screen(&test_app), reviewing ? "play" : "results");
        save_room_with(&test_app, "");
        test_app_wait(&test_app, 0.3f);
        ck_assert_str_eq(test_app_screen(&test_app), "pause");
        ck_assert_str_eq(test_app_world(&test_app)->level->title, "Room");
        test_app_close(&test_app);
    }
}

TEST(a_levels_own_definitions_reload_with_it_and_end_with_it) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    save_room_with(&test_app, "[objects]\nwasp x=13 y=2\n[enemy wasp]\nhp = 40\npractice = true\n");
    ck_assert(test_app_world(&test_app)->enemies.items[0].hp == 40);
    save_room_with(&test_app, "[objects]\nwasp x=13 y=2\n[enemy wasp]\nhp = many\n");
    assert_contains(text_string(&test_app.app->live.level_problem), "level.lvl:15:6: error:");
    ck_assert(test_app_world(&test_app)->enemies.items[0].hp == 40);
    save_room_with(&test_app, "");
    ck_assert_int_eq(defs_find_enemy(test_app_world(&test_app)->defs, "wasp"), NO_KIND);
    test_app_close(&test_app);
}

TEST(a_warning_about_a_levels_own_definition_is_shown_when_it_is_saved) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    save_room_with(&test_app, "[obstacle rock]\nspeed = 9\n");
    ck_assert_int_ne(defs_find_obstacle(test_app_world(&test_app)->defs, "rock"), NO_KIND);
    assert_contains(text_string(&test_app.app->live.last_warning), "speed has no effect on rock");
    test_app_close(&test_app);
}

TEST(a_level_can_be_saved_while_its_own_enemy_is_shown_as_the_killer) {
    TestApp test_app = test_app_play("[map]\n.....\n.P.w.\n.....\n[legend]\nw = wasp\n"
                                     "[enemy wasp]\nlike = chaser\ntouch_damage = 99\n");
    for (int i = 0; i < 20 && strcmp(test_app_screen(&test_app), "play") == 0; i++)
        test_app_wait(&test_app, 0.4f);
    ck_assert_str_eq(defeat_enemy(&test_app_game(&test_app)->result.defeat)->name, "wasp");
    save_room_with(&test_app, "");
    test_app_wait(&test_app, 0.3f);
    ck_assert_str_eq(test_app_screen(&test_app), "pause");
    test_app_close(&test_app);
}
