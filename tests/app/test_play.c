#include "app/play/flow.h"
#include "base/math/angle.h"
#include "replay/library.h"
#include "support/test.h"
#include "support/test_app.h"

#define assert_screen(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

static const char CORRIDOR[] = "[map]\n######\n#P.X.#\n######\n";
static const char AMBUSH[] = "[map]\n#####\n#cPc#\n#####\n";

static void fly_to_the_exit(TestApp *test_app) {
    test_app_key(SDL_SCANCODE_D, true);
    for (int i = 0; i < 40 && strcmp(test_app_screen(test_app), "play") == 0; i++)
        test_app_wait(test_app, 0.1f);
    test_app_key(SDL_SCANCODE_D, false);
    test_app_wait(test_app, 0.5f);
    assert_screen(test_app, "results");
}

static int count_replays(const TestApp *test_app) {
    LibraryList list = library_list(test_app->app->profile->replay_folder, REPLAYS_RECENT);
    const int count = list.count;
    library_list_free(&list);
    return count;
}

TEST(the_keyboard_plays_from_the_title_to_the_credits) {
    TestApp test_app = test_app_open();
    const char *const between[] = {"upgrade", "briefing", "play"};
    const char *const after[] = {"ending", "ending", "credits", "title"}; // it has two pages
    test_app_tap(&test_app, SDL_SCANCODE_RETURN); // a fresh save needs one press
    assert_screen(&test_app, "play");
    fly_to_the_exit(&test_app);
    for (int i = 0; i < COUNT_OF(between); i++) {
        test_app_wait(&test_app, 0.4f); // cards cannot be taken at once
        test_app_tap(&test_app, SDL_SCANCODE_RETURN);
        assert_screen(&test_app, between[i]);
    }
    const Loadout *loadout = &test_app_world(&test_app)->setup.loadouts[0];
    ck_assert(loadout->upgrade_count == 1 && loadout->upgrades[0].stacks == 1);
    fly_to_the_exit(&test_app);
    for (int i = 0; i < COUNT_OF(after); i++) {
        test_app_tap(&test_app, SDL_SCANCODE_RETURN);
        assert_screen(&test_app, after[i]);
    }
    ck_assert_int_eq(test_app.app->profile->save.cleared[DIFFICULTY_NORMAL], 2);
    ck_assert_int_eq(count_replays(&test_app), 2);
    test_app_close(&test_app);
}

TEST(the_level_select_follows_a_win) {
    TestApp test_app = test_app_open();
    const char *const to_play[] = {"difficulty", "levels", "briefing", "play"};
    test_app_tap(&test_app, SDL_SCANCODE_DOWN);
    test_app_tap(&test_app, SDL_SCANCODE_DOWN);
    for (int i = 0; i < COUNT_OF(to_play); i++) {
        test_app_tap(&test_app, SDL_SCANCODE_RETURN);
        assert_screen(&test_app, to_play[i]);
    }
    fly_to_the_exit(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    assert_screen(&test_app, "levels");
    ck_assert_int_eq(app_top(test_app.app)->page.focus, 1);
    test_app_close(&test_app);
}

TEST(a_key_held_from_play_does_not_steer_the_results_and_a_retry_keeps_the_win) {
    TestApp test_app = test_app_open();
    ck_assert(play_open(
        test_app.app, &(PlayRequest){play_new_run(test_app.app, MODE_CAMPAIGN), .at_once = true}));
    test_app_wait(&test_app, 0.1f);
    fly_to_the_exit(&test_app);
    for (int i = 0; i < 100; i++)
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_D}}});
    test_app_wait(&test_app, 0.1f);
    ck_assert_int_eq(app_top(test_app.app)->page.focus, 0);
    ck_assert_int_eq(test_app_game(&test_app)->attempt.best.samples.count, 0);
    test_app_tap(&test_app, SDL_SCANCODE_R);
    assert_screen(&test_app, "play");
    ck_assert_int_gt(test_app_game(&test_app)->attempt.best.samples.count, 1); // the win's ghost
    app_pop(test_app.app);
    test_app_wait(&test_app, 0.1f);
    ck_assert_int_eq(
        save_run(&test_app.app->profile->save, MODE_CAMPAIGN, DIFFICULTY_NORMAL)->stage, 1);
    test_app_close(&test_app);
}

TEST(a_death_can_be_rewound_and_retried_at_once) {
    TestApp test_app = test_app_play(AMBUSH);
    test_app_world(&test_app)->players[0].hp = 1;
    for (int i = 0; i < 100 && strcmp(test_app_screen(&test_app), "play") == 0; i++)
        test_app_wait(&test_app, 0.1f);
    assert_screen(&test_app, "results");
    const int end = test_app_world(&test_app)->progress.tick;
    test_app_tap(&test_app, SDL_SCANCODE_F1);
    test_app_tap(&test_app, SDL_SCANCODE_X);
    assert_screen(&test_app, "play");
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, end - 1);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    assert_screen(&test_app, "results");
    test_app_tap(&test_app, SDL_SCANCODE_R);
    assert_screen(&test_app, "play");
    ck_assert_int_eq(test_app_world(&test_app)->progress.outcome, OUTCOME_UNFINISHED);
    ck_assert_int_eq(count_replays(&test_app), 1);
    test_app_close(&test_app);
}

TEST(retry_needs_its_key_held_while_the_ship_is_alive) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_app_tap(&test_app, SDL_SCANCODE_R);
    test_app_wait(&test_app, 0.7f);
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, 60);
    test_app_key(SDL_SCANCODE_R, true);
    test_app_wait(&test_app, 1.5f);
    ck_assert_int_le(test_app_world(&test_app)->progress.tick, 60);
    ck_assert_int_eq(count_replays(&test_app), 1);
    test_app_close(&test_app);
}

TEST(losing_the_focus_pauses_and_releases_the_keys) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_app_key(SDL_SCANCODE_D, true);
    test_app_wait(&test_app, 0.1f);
    test_app_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    test_app_wait(&test_app, 0.5f);
    assert_screen(&test_app, "pause");
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, 12);
    assert_vec2(test_app_world(&test_app)->players[0].move, 1, 0);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    assert_screen(&test_app, "play");
    assert_vec2(test_app_world(&test_app)->players[0].move, 0, 0);
    test_app_close(&test_app);
}

TEST(a_pause_or_a_frozen_world_that_is_left_alone_stops_drawing) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert(test_app_rests(&test_app));
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_tap(&test_app, SDL_SCANCODE_F1);
    test_app_tap(&test_app, SDL_SCANCODE_X);
    assert_screen(&test_app, "play");
    ck_assert(test_app_rests(&test_app));
    test_app_close(&test_app);
}

TEST(the_picture_never_goes_back_in_time_after_a_hit_stop) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    Attempt *attempt = &test_app_game(&test_app)->attempt;
    attempt->pacing.hit_stop = 2;
    float shown = 0;
    for (int frame = 0; frame < 16; frame++) {
        app_frame(test_app.app, 1.0 / 240);
        const float now =
            (float)test_app_world(&test_app)->progress.tick + attempt_between_ticks(attempt);
        ck_assert_float_ge(now, shown);
        shown = now;
    }
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, 6 + 4 - 2);
    test_app_close(&test_app);
}

TEST(the_assists_slow_the_game_and_spare_the_ship_and_mark_the_run) {
    TestApp test_app = test_app_play(AMBUSH);
    Settings *settings = &test_app.app->profile->settings;
    settings->invulnerable = true;
    play_perform(test_app.app, test_app_game(&test_app), PLAY_RETRY);
    test_app_wait(&test_app, 1.5f);
    settings->invulnerable = false;
    ck_assert_int_eq(test_app_world(&test_app)->players[0].hp, 6);
    ck_assert(test_app_game(&test_app)->run->state.assisted);

    play_perform(test_app.app, test_app_game(&test_app), PLAY_RETRY);
    test_app_wait(&test_app, 1.5f);
    ck_assert_int_lt(test_app_world(&test_app)->players[0].hp, 6);
    ck_assert(!test_app_game(&test_app)->run->state.assisted);

    settings->game_speed = 0.5f;
    play_perform(test_app.app, test_app_game(&test_app), PLAY_RETRY);
    test_app_wait(&test_app, 0.1f);
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, 3);
    test_app_close(&test_app);
}

TEST(it_plays_to_a_win_with_no_sound_card_and_no_folder_to_save_in) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "pushout", "a file where the folder should be");
    setenv("SDL_AUDIODRIVER", "none", 1);
    test_app_start(&test_app);
    ck_assert(!audio_has_device(test_app.app->audio));
    ck_assert(play_open(
        test_app.app, &(PlayRequest){play_new_run(test_app.app, MODE_CAMPAIGN), .at_once = true}));
    test_app_wait(&test_app, 0.1f);
    fly_to_the_exit(&test_app);
    ck_assert(ui_draw_toasts(test_app.app->ui, 0));
    ck_assert_int_eq(test_app.app->profile->save.cleared[DIFFICULTY_NORMAL], 1);
    test_app_close(&test_app);
}

TEST(a_stall_brings_no_burst_of_ticks) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    app_frame(test_app.app, 3);
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, 7);
    test_app_close(&test_app);
}

TEST(the_ship_aims_at_the_pointers_pixel_in_any_shape_of_window) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    const int sizes[][2] = {{320, 180}, {330, 500}, {700, 190}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(test_app.app->window.handle, sizes[i][0], sizes[i][1]);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 40, .y = 170}});
        test_app_wait(&test_app, 0.2f);
        assert_vec2(canvas_pixels(test_app.app->canvas), sizes[i][0], sizes[i][1]);
        const Vec2 ship =
            lens_to_pixel(test_app_game(&test_app)->attempt.lens, test_app_ship(&test_app, 0));
        test_app_wait(&test_app, 0.1f);
        const Vec2 aim = angle_vector(test_app_world(&test_app)->players[0].aim);
        const Vec2 to_pointer = vec2_sub(vec2(40.5f, 170.5f), ship);
        ck_assert_float_gt(vec2_dot(aim, to_pointer), 0);
        ck_assert_float_lt(fabsf(vec2_cross(aim, to_pointer)), 0.5f);
    }
    test_app_close(&test_app);
}

TEST(a_slowed_win_is_marked_and_a_rewound_one_sets_no_record) {
    TestApp test_app = test_app_play(CORRIDOR);
    const Save *save = &test_app.app->profile->save;
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_tap(&test_app, SDL_SCANCODE_F1);
    test_app_tap(&test_app, SDL_SCANCODE_X);
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, 5);
    test_app_tap(&test_app, SDL_SCANCODE_F1);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    fly_to_the_exit(&test_app);
    ck_assert_int_eq(save->levels.count, 0);
    test_app.app->profile->settings.game_speed = 0.9f;
    test_app_tap(&test_app, SDL_SCANCODE_R);
    fly_to_the_exit(&test_app);
    ck_assert(save->levels.count == 1 && save->levels.items[0].assisted);
    test_app_close(&test_app);
}

TEST(a_playtest_starts_at_the_cursor_and_leaves_no_trace) {
    TestApp test_app = test_app_open();
    const Vec2 start = {80, 70};
    ck_assert(
        play_open_playtest(test_app.app, &(PlaytestRequest){"t.lvl", EMPTY_ROOM, strlen(EMPTY_ROOM),
                                                            .start = &start}));
    test_app_wait(&test_app, 0.2f);
    assert_vec2(test_app_ship(&test_app, 0), 80, 70);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert(play_open_playtest(
        test_app.app, &(PlaytestRequest){"t.lvl", CORRIDOR, strlen(CORRIDOR), .bot = true}));
    test_app_wait(&test_app, 2.5f);
    ck_assert_int_eq(test_app_world(&test_app)->progress.outcome, OUTCOME_WON);
    test_app_tap(&test_app, SDL_SCANCODE_F2);
    assert_screen(&test_app, "title");
    ck_assert_int_eq(count_replays(&test_app), 0);
    test_app_close(&test_app);
}

TEST(a_dropped_file_plays_and_a_bad_one_changes_nothing) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_folder_write(&test_app.folder, "bad.lvl", "no map");
    const char *const names[] = {"bad.lvl", "levels/campaign/02.lvl"}, *const titles[] = {
                                                                           "Room", "Corridor"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        test_app_drop(test_folder_path(&test_app.folder, names[i]).text);
        test_app_wait(&test_app, 0.2f);
        ck_assert_str_eq(test_app_world(&test_app)->level->title, titles[i]);
        ck_assert_int_eq(test_app.app->screens.open.count, 2);
    }
    test_app_close(&test_app);
}

static Text screenshot(TestApp *test_app) {
    test_app_tap(test_app, SDL_SCANCODE_F12);
    PathList shots =
        folder_list(test_folder_path(&test_app->folder, "pushout/screenshots").text, ".png");
    ck_assert_int_eq(shots.count, 1);
    Text png = test_folder_read(&(TestPath){"/"}, shots.items[0]);
    remove(shots.items[0]);
    path_list_free(&shots);
    return png;
}

TEST(the_picture_is_the_same_after_the_render_device_is_lost) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_wait(&test_app, 2);
    Text before = screenshot(&test_app);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    Text after = screenshot(&test_app);
    ck_assert_uint_gt(before.length, 5000);
    ck_assert_uint_eq(after.length, before.length);
    ck_assert_mem_eq(after.data, before.data, before.length);
    text_free(&before);
    text_free(&after);
    test_app_close(&test_app);
}
