#include "support/cabinet.h"
#include "support/test.h"

static void save_room_with(Cabinet *cabinet, const char *more) {
    Text text = {0};
    text_format(&text, "%s%s", CABINET_ROOM, more);
    test_folder_write(&cabinet->folder, "level.lvl", text.data);
    text_free(&text);
    cabinet_wait(cabinet, 0.4f);
}

static int count_objects(const Cabinet *cabinet) {
    return cabinet_world(cabinet)->level->objects.count;
}

TEST(a_saved_level_shows_at_once_with_the_ship_where_it_was_if_that_is_free) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    const int objects = count_objects(&cabinet);
    ck_assert(world_place_player(cabinet_world(&cabinet), 0, vec2(80, 80)));
    save_room_with(&cabinet, "[objects]\npillar x=13 y=2\n");
    ck_assert_int_eq(count_objects(&cabinet), objects + 1);
    assert_vec2(cabinet_ship(&cabinet, 0), 80, 80);
    save_room_with(&cabinet, "[objects]\nwall x=1 y=1 w=3 h=3\n");
    assert_vec2(cabinet_ship(&cabinet, 0), 272, 144);
    cabinet_close(&cabinet);
}

TEST(a_broken_save_keeps_the_last_good_level_and_shows_the_error_while_paused_too) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    const int objects = count_objects(&cabinet);
    cabinet_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    cabinet_wait(&cabinet, 2);
    save_room_with(&cabinet, "[objects]\nturet x=3 y=3\n");
    ck_assert_int_eq(count_objects(&cabinet), objects);
    assert_contains(text_string(&cabinet.app->live.level_problem), "level.lvl:13:1: error:");
    save_room_with(&cabinet, "[objects]\nturret x=3 y=3\n");
    ck_assert_int_eq(count_objects(&cabinet), objects + 1);
    ck_assert_uint_eq(cabinet.app->live.level_problem.length, 0);
    ck_assert_str_eq(cabinet_screen(&cabinet), "pause");
    cabinet_close(&cabinet);
}

TEST(saved_definitions_take_effect_unless_they_are_broken) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    test_folder_write(&cabinet.folder, "assets/defs/own.def",
                      "format = 1\n[obstacle boulder]\nhp = lots\n");
    cabinet_wait(&cabinet, 0.4f);
    assert_contains(text_string(&cabinet.app->live.problems[ASSET_DEFS]), "own.def:3:");
    ck_assert_int_eq(defs_find_obstacle(cabinet_world(&cabinet)->defs, "boulder"), NO_KIND);
    test_folder_write(&cabinet.folder, "assets/defs/own.def",
                      "format = 1\n[obstacle boulder]\nshape = circle 9\n");
    cabinet_wait(&cabinet, 0.4f);
    ck_assert_str_eq(text_string(&cabinet.app->live.problems[ASSET_DEFS]), "");
    ck_assert_int_ne(defs_find_obstacle(cabinet_world(&cabinet)->defs, "boulder"), NO_KIND);
    cabinet_close(&cabinet);
}
