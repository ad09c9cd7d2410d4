#include "app/editor/drag.h"
#include "app/editor/editor_screen.h"
#include "app/editor/state.h"
#include "base/math/rng.h"
#include "support/test.h"
#include "support/test_app.h"

static EditorScreen *open_level(TestApp *test_app) {
    ck_assert(editor_open(test_app->app, test_folder_path(&test_app->folder, "level.lvl").text));
    test_app_wait(test_app, 0.2f);
    return (EditorScreen *)app_top(test_app->app);
}

static TestApp test_app_with_room(void) {
    TestApp test_app = test_app_open();
    test_folder_write(&test_app.folder, "level.lvl", EMPTY_ROOM);
    return test_app;
}

static void click_tile(TestApp *test_app, const EditorScreen *screen, float x, float y) {
    const Vec2 pixel = lens_to_pixel(screen->lens, vec2((x + 0.5f) * TILE, (y + 0.5f) * TILE));
    test_app_click(test_app, vec2_scale(pixel, UI_WIDTH / canvas_pixels(test_app->app->canvas).x));
}

static void tap_with_ctrl(SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {key, SDL_GetKeyFromScancode(key), KMOD_LCTRL}}});
    test_app_key(key, false);
}

static bool file_has(const TestApp *test_app, const char *part) {
    Text bytes = test_folder_read(&test_app->folder, "level.lvl");
    const bool has = strstr(bytes.data, part) != NULL;
    text_free(&bytes);
    return has;
}

TEST(closing_the_window_asks_about_unsaved_work) {
    TestApp test_app = test_app_with_room();
    EditorScreen *screen = open_level(&test_app);
    click_tile(&test_app, screen, 2, 4);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    test_app_wait(&test_app, 0.3f);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert(!test_app.app->quit && screen->question == ASK_NOTHING &&
              !file_has(&test_app, "#.#.....P"));
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    test_app_wait(&test_app, 0.3f);
    test_app_tap(&test_app, SDL_SCANCODE_RIGHT); // round to Save
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert(test_app.app->quit && file_has(&test_app, "#.#.....P"));
    test_app_close(&test_app);
}

TEST(a_draft_is_on_disk_while_editing_and_is_offered_next_time) {
    TestApp test_app = test_app_with_room();
    EditorScreen *crashed = open_level(&test_app);
    click_tile(&test_app, crashed, 2, 4);
    test_app_wait(&test_app, 0.5f);
    EditorScreen *screen = open_level(&test_app); // the first never gets to close
    ck_assert_int_eq(screen->question, ASK_DRAFT);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    assert_contains(screen->editor->bytes.data, "#.#.....P");
    tap_with_ctrl(SDL_SCANCODE_S);
    test_app_wait(&test_app, 0.1f);
    ck_assert(file_has(&test_app, "#.#.....P"));
    ck_assert_int_eq(open_level(&test_app)->question, ASK_NOTHING);
    test_app_close(&test_app);
}

TEST(a_draft_that_another_copy_discards_is_written_again) {
    TestApp test_app = test_app_with_room();
    EditorScreen *screen = open_level(&test_app);
    click_tile(&test_app, screen, 2, 4);
    test_app_wait(&test_app, 0.5f);
    draft_drop(screen->editor, screen->drafts);
    test_app_wait(&test_app, 2);
    ck_assert_int_eq(open_level(&test_app)->question, ASK_DRAFT);
    test_app_close(&test_app);
}

TEST(an_outside_change_is_followed_until_there_is_unsaved_work) {
    TestApp test_app = test_app_with_room();
    EditorScreen *screen = open_level(&test_app);
    test_folder_write(&test_app.folder, "level.lvl",
                      "title = Two\n[map]\n.......\n.......\n.......\n...P...\n");
    test_app_wait(&test_app, 0.6f);
    ck_assert_str_eq(screen->editor->parsed->level->title, "Two");
    click_tile(&test_app, screen, 5, 2);
    test_folder_write(&test_app.folder, "level.lvl", "title = Three\n[map]\nP\n");
    test_app_wait(&test_app, 0.6f);
    tap_with_ctrl(SDL_SCANCODE_S);
    test_app_wait(&test_app, 0.1f);
    ck_assert(screen->question == ASK_CONFLICT && file_has(&test_app, "Three"));
    ck_assert_str_eq(screen->editor->parsed->level->title, "Two");
    test_app_close(&test_app);
}

TEST(f2_plays_from_the_pointer_and_returns) {
    TestApp test_app = test_app_with_room();
    EditorScreen *screen = open_level(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_1);
    click_tile(&test_app, screen, 13, 2);
    test_app_tap(&test_app, SDL_SCANCODE_F2);
    ck_assert_float_lt(vec2_distance(test_app_ship(&test_app, 0), vec2(13.5f * TILE, 2.5f * TILE)),
                       8);
    test_app_tap(&test_app, SDL_SCANCODE_F2);
    ck_assert_str_eq(test_app_screen(&test_app), "editor");
    test_app_close(&test_app);
}

TEST(f2_in_play_opens_the_editor_and_escape_returns) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_app_tap(&test_app, SDL_SCANCODE_F2);
    ck_assert_str_eq(test_app_screen(&test_app), "editor");
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert_str_eq(test_app_screen(&test_app), "play");
    test_app_close(&test_app);
}

TEST(a_level_that_cannot_be_written_is_offered_a_place_among_the_custom_ones) {
    TestApp test_app = test_app_open();
    ck_assert(editor_open(test_app.app, test_folder_path(&test_app.folder, "gone/bay.lvl").text));
    test_app_wait(&test_app, 0.2f);
    tap_with_ctrl(SDL_SCANCODE_S);
    test_app_wait(&test_app, 0.3f);
    test_app_tap(&test_app, SDL_SCANCODE_LEFT);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert(test_folder_has(&test_app.folder, "pushout/levels/bay.lvl"));
    test_app_close(&test_app);
}

TEST(saving_while_typing_keeps_what_was_typed) {
    TestApp test_app = test_app_with_room();
    open_level(&test_app)->tab = TAB_LEVEL;
    test_app_click(&test_app, vec2(1180, 151)); // the title
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Bay 100%s"}});
    tap_with_ctrl(SDL_SCANCODE_S);
    test_app_wait(&test_app, 0.2f);
    ck_assert(file_has(&test_app, "title = Bay 100%s\n"));
    test_app_close(&test_app);
}

TEST(a_dropped_file_plays_but_not_over_unsaved_work) {
    TestApp test_app = test_app_with_room();
    test_folder_write(&test_app.folder, "other.lvl", "title = Other\n[map]\nP.\n");
    const TestPath other = test_folder_path(&test_app.folder, "other.lvl");
    EditorScreen *screen = open_level(&test_app);
    click_tile(&test_app, screen, 2, 4);
    test_app_drop(other.text);
    test_app_wait(&test_app, 0.5f);
    ck_assert_int_eq(screen->question, ASK_UNSAVED);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    tap_with_ctrl(SDL_SCANCODE_S);
    test_app_drop(other.text);
    test_app_wait(&test_app, 0.5f);
    ck_assert_str_eq(test_app_world(&test_app)->level->title, "Other");
    test_app_close(&test_app);
}

static void drag(TestApp *test_app, const EditorScreen *screen, Vec2 from, Vec2 to) {
    for (int i = 0; i < 2; i++) {
        const Vec2 pixel = lens_to_pixel(screen->lens, vec2_scale(i ? to : from, TILE));
        const int x = round_int(pixel.x), y = round_int(pixel.y);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        SDL_PushEvent(&(SDL_Event){.button = {.type = i ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                              .button = SDL_BUTTON_LEFT,
                                              .x = x,
                                              .y = y}});
        test_app_wait(test_app, 0.1f);
    }
}

TEST(a_link_may_end_at_the_label_of_a_wave) {
    TestApp test_app = test_app_open();
    test_folder_write(&test_app.folder, "level.lvl",
                      "[map]\nP+.w.......w\n[legend]\nw = chaser wave=w\n");
    EditorScreen *screen = open_level(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_7);
    drag(&test_app, screen, vec2(1.5f, 0.5f), vec2(7.5f, 0.5f));
    assert_contains(screen->editor->bytes.data, "on taken health1: spawn w\n");
    test_app_close(&test_app);
}

TEST(a_path_is_drawn_from_an_enemy_closed_and_reshaped_with_the_mouse) {
    TestApp test_app = test_app_open();
    test_folder_write(&test_app.folder, "level.lvl", "[map]\nP.g......\n.........\n.........\n");
    EditorScreen *screen = open_level(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_8);
    const Vec2 corners[] = {{2.4f, 0.6f}, {7, 1}, {5, 1}, {7, 2}, {2.5f, 0.5f}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        drag(&test_app, screen, corners[i], corners[i]);
        if (i == 2)
            test_app_tap(&test_app, SDL_SCANCODE_DELETE);
    }
    drag(&test_app, screen, vec2(7, 2), vec2(4, 2.5f));
    assert_contains(screen->editor->bytes.data, "points=\"2.5,0.5 7,1 4,2.5\" loop=true\n"
                                                "gunner x=2.5 y=0.5 path=path1\n");
    test_app_close(&test_app);
}

TEST(shift_counts_even_when_it_is_up_again_before_the_frame) {
    TestApp test_app = test_app_open();
    test_folder_write(&test_app.folder, "level.lvl", "[map]\nP........X\n##........\n");
    EditorScreen *screen = open_level(&test_app);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .keysym = {SDL_SCANCODE_A, SDLK_a, KMOD_LCTRL | KMOD_LSHIFT}}});
    test_app_tap(&test_app, SDL_SCANCODE_F);
    assert_contains(screen->editor->bytes.data, "##\n");
    test_app_close(&test_app);
}

TEST(a_stamp_is_kept_and_turned_by_keys_and_the_bots_route_stays_until_hidden) {
    TestApp test_app = test_app_open();
    test_folder_write(&test_app.folder, "level.lvl", "[map]\nP........X\noo........\n..........\n");
    EditorScreen *screen = open_level(&test_app);
    selection_add_box(screen->editor, (Aabb){{0, 40}, {60, 60}}, false);
    test_app_tap(&test_app, SDL_SCANCODE_K);
    test_app_tap(&test_app, SDL_SCANCODE_R);
    click_tile(&test_app, screen, 5, 2);
    assert_contains(screen->editor->bytes.data, "pillar x=5.5 y=1.5\npillar x=5.5 y=2.5\n");
    ck_assert(test_folder_has(&test_app.folder, "pushout/stamps/stamp-0001.lvl"));
    test_app_tap(&test_app, SDL_SCANCODE_F3);
    test_app_wait(&test_app, 0.8f);
    const Vec2 ship = test_app_ship(&test_app, 0);
    test_app_tap(&test_app, SDL_SCANCODE_F2);
    const FlightLine *line = &screen->bot_route.flight.lines[0];
    ck_assert_float_gt(vec2_distance(line->items[0].position, ship), 8);
    ck_assert_float_lt(vec2_distance(line->items[line->count - 1].position, ship), 8);
    assert_contains(screen->bot_route.summary.data, "unhurt");
    test_app_tap(&test_app, SDL_SCANCODE_B);
    ck_assert_int_eq(screen->bot_route.summary.length, 0);
    test_app_close(&test_app);
}

static void send_random_input(Rng *rng, Vec2 size) {
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_1,      SDL_SCANCODE_1,    SDL_SCANCODE_2,      SDL_SCANCODE_3, SDL_SCANCODE_4,
        SDL_SCANCODE_5,      SDL_SCANCODE_7,    SDL_SCANCODE_Q,      SDL_SCANCODE_R, SDL_SCANCODE_G,
        SDL_SCANCODE_DELETE, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN, SDL_SCANCODE_8, SDL_SCANCODE_K,
        SDL_SCANCODE_M,      SDL_SCANCODE_F};
    static const SDL_Scancode WITH_CTRL[] = {SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_C,
                                             SDL_SCANCODE_V, SDL_SCANCODE_D, SDL_SCANCODE_A};
    const int x = rng_int(rng, 0, (int)size.x),
              y = rng_int(rng, (int)(size.y / 13), (int)(size.y * 0.9f));
    const int what = rng_int(rng, 0, 11), choice = rng_int(rng, 0, 999);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    if (what < 8) {
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = what % 2 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = SDL_BUTTON_LEFT,
                                    .x = x,
                                    .y = y}});
    } else if (what < 11) {
        test_app_key(KEYS[choice % COUNT_OF(KEYS)], true);
        test_app_key(KEYS[choice % COUNT_OF(KEYS)], false);
    } else {
        tap_with_ctrl(WITH_CTRL[choice % COUNT_OF(WITH_CTRL)]);
    }
}

TEST(after_random_input_undo_gives_back_the_file) {
    TestApp test_app = test_app_with_room();
    EditorScreen *screen = open_level(&test_app);
    Rng rng = rng_seeded(1);
    for (int frame = 0; frame < 150; frame++) {
        for (int i = 0; i < 3; i++)
            send_random_input(&rng, canvas_pixels(test_app.app->canvas));
        test_app_wait(&test_app, 0.1f);
    }
    drag_cancel(screen);
    ck_assert_int_gt(screen->editor->history.done, 5);
    while (editor_undo(screen->editor)) {
    }
    ck_assert_str_eq(screen->editor->bytes.data, EMPTY_ROOM);
    test_app_close(&test_app);
}
