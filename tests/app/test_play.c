#include "base/angle.h"
#include "replay/library.h"
#include "support/cabinet.h"
#include "support/test.h"

#define assert_screen(cabinet, name) ck_assert_str_eq(cabinet_screen(cabinet), name)

static const char CORRIDOR[] = "[map]\n######\n#P.X.#\n######\n";
static const char AMBUSH[] = "[map]\n#####\n#cPc#\n#####\n";

static void fly_to_the_exit(Cabinet *cabinet) {
    cabinet_key(SDL_SCANCODE_D, true);
    for (int i = 0; i < 40 && strcmp(cabinet_screen(cabinet), "play") == 0; i++)
        cabinet_wait(cabinet, 0.1f);
    cabinet_key(SDL_SCANCODE_D, false);
    cabinet_wait(cabinet, 0.5f);
    assert_screen(cabinet, "results");
}

static int count_replays(const Cabinet *cabinet) {
    LibraryList list = library_list(cabinet->app->profile->replay_folder, SHELF_RECENT);
    const int count = list.count;
    library_list_free(&list);
    return count;
}

TEST(the_keyboard_plays_from_the_title_to_the_credits) {
    Cabinet cabinet = cabinet_open();
    const char *const to_play[] = {"difficulty", "levels", "briefing", "play"};
    const char *const between[] = {"upgrade", "briefing", "play"};
    const char *const after[] = {"ending", "credits", "title"};
    for (int i = 0; i < COUNT_OF(to_play); i++) {
        cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
        assert_screen(&cabinet, to_play[i]);
    }
    fly_to_the_exit(&cabinet);
    for (int i = 0; i < COUNT_OF(between); i++) {
        cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
        assert_screen(&cabinet, between[i]);
    }
    int upgrades = 0;
    for (int i = 0; i < UPGRADE_COUNT; i++)
        upgrades += cabinet_world(&cabinet)->players[0].upgrades[i];
    ck_assert_int_eq(upgrades, 1);
    fly_to_the_exit(&cabinet);
    for (int i = 0; i < COUNT_OF(after); i++) {
        cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
        assert_screen(&cabinet, after[i]);
    }
    ck_assert_int_eq(cabinet.app->profile->save.cleared[DIFFICULTY_NORMAL], 2);
    ck_assert_int_eq(count_replays(&cabinet), 2);
    cabinet_close(&cabinet);
}

TEST(the_level_select_follows_a_win) {
    Cabinet cabinet = cabinet_open();
    for (int i = 0; i < 4; i++)
        cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    fly_to_the_exit(&cabinet);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    cabinet_tap(&cabinet, SDL_SCANCODE_RETURN);
    assert_screen(&cabinet, "levels");
    ck_assert_int_eq(app_top(cabinet.app)->page.focus, 1);
    cabinet_close(&cabinet);
}

TEST(a_key_held_from_play_does_not_steer_the_results_and_a_retry_keeps_the_win) {
    Cabinet cabinet = cabinet_open();
    ck_assert(play_open(cabinet.app,
                        &(PlayRequest){play_new_run(cabinet.app, MODE_CAMPAIGN), .at_once = true}));
    cabinet_wait(&cabinet, 0.1f);
    fly_to_the_exit(&cabinet);
    for (int i = 0; i < 100; i++)
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_D}}});
    cabinet_wait(&cabinet, 0.1f);
    ck_assert_int_eq(app_top(cabinet.app)->page.focus, 0);
    cabinet_tap(&cabinet, SDL_SCANCODE_R);
    assert_screen(&cabinet, "play");
    app_pop(cabinet.app);
    cabinet_wait(&cabinet, 0.1f);
    ck_assert_int_eq(save_run(&cabinet.app->profile->save, MODE_CAMPAIGN, DIFFICULTY_NORMAL)->stage,
                     1);
    cabinet_close(&cabinet);
}

TEST(a_death_can_be_rewound_and_retried_at_once) {
    Cabinet cabinet = cabinet_play(AMBUSH);
    cabinet_world(&cabinet)->players[0].hp = 1;
    for (int i = 0; i < 100 && strcmp(cabinet_screen(&cabinet), "play") == 0; i++)
        cabinet_wait(&cabinet, 0.1f);
    assert_screen(&cabinet, "results");
    const int end = cabinet_world(&cabinet)->progress.tick;
    cabinet_tap(&cabinet, SDL_SCANCODE_F1);
    cabinet_tap(&cabinet, SDL_SCANCODE_X);
    assert_screen(&cabinet, "play");
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.tick, end - 1);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    assert_screen(&cabinet, "results");
    cabinet_tap(&cabinet, SDL_SCANCODE_R);
    assert_screen(&cabinet, "play");
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.outcome, OUTCOME_UNFINISHED);
    ck_assert_int_eq(count_replays(&cabinet), 1);
    cabinet_close(&cabinet);
}

TEST(retry_needs_its_key_held_while_the_ship_is_alive) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    cabinet_tap(&cabinet, SDL_SCANCODE_R);
    cabinet_wait(&cabinet, 0.7f);
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.tick, 60);
    cabinet_key(SDL_SCANCODE_R, true);
    cabinet_wait(&cabinet, 1.5f);
    ck_assert_int_le(cabinet_world(&cabinet)->progress.tick, 60);
    ck_assert_int_eq(count_replays(&cabinet), 1);
    cabinet_close(&cabinet);
}

TEST(losing_the_focus_pauses_and_releases_the_keys) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    cabinet_key(SDL_SCANCODE_D, true);
    cabinet_wait(&cabinet, 0.1f);
    cabinet_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    cabinet_wait(&cabinet, 0.5f);
    assert_screen(&cabinet, "pause");
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.tick, 12);
    assert_vec2(cabinet_world(&cabinet)->players[0].move, 1, 0);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    assert_screen(&cabinet, "play");
    assert_vec2(cabinet_world(&cabinet)->players[0].move, 0, 0);
    cabinet_close(&cabinet);
}

TEST(a_pause_or_a_frozen_world_that_is_left_alone_stops_drawing) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    ck_assert(cabinet_rests(&cabinet));
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    cabinet_tap(&cabinet, SDL_SCANCODE_F1);
    cabinet_tap(&cabinet, SDL_SCANCODE_X);
    assert_screen(&cabinet, "play");
    ck_assert(cabinet_rests(&cabinet));
    cabinet_close(&cabinet);
}

TEST(the_picture_never_goes_back_in_time_after_a_hit_stop) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    Attempt *attempt = &cabinet_game(&cabinet)->attempt;
    attempt->hit_stop = 2;
    float shown = 0;
    for (int frame = 0; frame < 16; frame++) {
        app_frame(cabinet.app, 1.0 / 240);
        const float now = (float)attempt->world->progress.tick + attempt_between_ticks(attempt);
        ck_assert_float_ge(now, shown);
        shown = now;
    }
    ck_assert_int_eq(attempt->world->progress.tick, 6 + 4 - 2);
    cabinet_close(&cabinet);
}

TEST(the_assists_slow_the_game_and_spare_the_ship_and_mark_the_run) {
    Cabinet cabinet = cabinet_play(AMBUSH);
    Settings *settings = &cabinet.app->profile->settings;
    settings->invulnerable = true;
    play_order(cabinet.app, cabinet_game(&cabinet), ORDER_RETRY);
    cabinet_wait(&cabinet, 1.5f);
    settings->invulnerable = false;
    ck_assert_int_eq(cabinet_world(&cabinet)->players[0].hp, 6);
    ck_assert(cabinet_game(&cabinet)->run->state.assisted);

    play_order(cabinet.app, cabinet_game(&cabinet), ORDER_RETRY);
    cabinet_wait(&cabinet, 1.5f);
    ck_assert_int_lt(cabinet_world(&cabinet)->players[0].hp, 6);
    ck_assert(!cabinet_game(&cabinet)->run->state.assisted);

    settings->game_speed = 0.5f;
    play_order(cabinet.app, cabinet_game(&cabinet), ORDER_RETRY);
    cabinet_wait(&cabinet, 0.1f);
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.tick, 3);
    cabinet_close(&cabinet);
}

TEST(it_plays_to_a_win_with_no_sound_card_and_no_folder_to_save_in) {
    Cabinet cabinet = cabinet_prepare();
    test_folder_write(&cabinet.folder, "pushout", "a file where the folder should be");
    setenv("SDL_AUDIODRIVER", "none", 1);
    cabinet_start(&cabinet);
    ck_assert(!audio_has_device(cabinet.app->audio));
    ck_assert(play_open(cabinet.app,
                        &(PlayRequest){play_new_run(cabinet.app, MODE_CAMPAIGN), .at_once = true}));
    cabinet_wait(&cabinet, 0.1f);
    fly_to_the_exit(&cabinet);
    ck_assert(ui_draw_toasts(cabinet.app->ui, 0));
    ck_assert_int_eq(cabinet.app->profile->save.cleared[DIFFICULTY_NORMAL], 1);
    cabinet_close(&cabinet);
}

TEST(a_stall_brings_no_burst_of_ticks) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    app_frame(cabinet.app, 3);
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.tick, 7);
    cabinet_close(&cabinet);
}

TEST(the_ship_aims_at_the_pointers_pixel_in_any_shape_of_window) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    const int sizes[][2] = {{320, 180}, {330, 500}, {700, 190}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(cabinet.app->window.handle, sizes[i][0], sizes[i][1]);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 40, .y = 170}});
        cabinet_wait(&cabinet, 0.2f);
        assert_vec2(canvas_pixels(cabinet.app->canvas), sizes[i][0], sizes[i][1]);
        const Vec2 ship =
            lens_to_pixel(cabinet_game(&cabinet)->attempt.lens, cabinet_ship(&cabinet, 0));
        cabinet_wait(&cabinet, 0.1f);
        const Vec2 aim = angle_vector(cabinet_world(&cabinet)->players[0].aim);
        const Vec2 to_pointer = vec2_sub(vec2(40.5f, 170.5f), ship);
        ck_assert_float_gt(vec2_dot(aim, to_pointer), 0);
        ck_assert_float_lt(fabsf(vec2_cross(aim, to_pointer)), 0.5f);
    }
    cabinet_close(&cabinet);
}

TEST(a_slowed_win_is_marked_and_a_rewound_one_sets_no_record) {
    Cabinet cabinet = cabinet_play(CORRIDOR);
    const Save *save = &cabinet.app->profile->save;
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    cabinet_tap(&cabinet, SDL_SCANCODE_F1);
    cabinet_tap(&cabinet, SDL_SCANCODE_X);
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.tick, 5);
    cabinet_tap(&cabinet, SDL_SCANCODE_F1);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    fly_to_the_exit(&cabinet);
    ck_assert_int_eq(save->levels.count, 0);
    cabinet.app->profile->settings.game_speed = 0.9f;
    cabinet_tap(&cabinet, SDL_SCANCODE_R);
    fly_to_the_exit(&cabinet);
    ck_assert(save->levels.count == 1 && save->levels.items[0].assisted);
    cabinet_close(&cabinet);
}

TEST(a_trial_starts_at_the_cursor_and_leaves_no_trace) {
    Cabinet cabinet = cabinet_open();
    const Vec2 start = {80, 70};
    ck_assert(play_open_trial(cabinet.app, &(TrialRequest){"t.lvl", CABINET_ROOM,
                                                           strlen(CABINET_ROOM), .start = &start}));
    cabinet_wait(&cabinet, 0.2f);
    assert_vec2(cabinet_ship(&cabinet, 0), 80, 70);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    ck_assert(play_open_trial(cabinet.app,
                              &(TrialRequest){"t.lvl", CORRIDOR, strlen(CORRIDOR), .bot = true}));
    cabinet_wait(&cabinet, 2.5f);
    ck_assert_int_eq(cabinet_world(&cabinet)->progress.outcome, OUTCOME_WON);
    cabinet_tap(&cabinet, SDL_SCANCODE_F2);
    assert_screen(&cabinet, "title");
    ck_assert_int_eq(count_replays(&cabinet), 0);
    cabinet_close(&cabinet);
}

TEST(a_dropped_file_plays_and_a_bad_one_changes_nothing) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    test_folder_write(&cabinet.folder, "bad.lvl", "no map");
    const char *const names[] = {"bad.lvl", "levels/campaign/02.lvl"}, *const titles[] = {
                                                                           "Room", "Corridor"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        cabinet_drop(test_folder_path(&cabinet.folder, names[i]).text);
        cabinet_wait(&cabinet, 0.2f);
        ck_assert_str_eq(cabinet_world(&cabinet)->level->title, titles[i]);
        ck_assert_int_eq(cabinet.app->screens.open.count, 2);
    }
    cabinet_close(&cabinet);
}

static Text screenshot(Cabinet *cabinet) {
    cabinet_tap(cabinet, SDL_SCANCODE_F12);
    PathList shots =
        folder_list(test_folder_path(&cabinet->folder, "pushout/screenshots").text, ".png");
    ck_assert_int_eq(shots.count, 1);
    Text png = test_folder_read(&(TestPath){"/"}, shots.items[0]);
    remove(shots.items[0]);
    path_list_free(&shots);
    return png;
}

TEST(the_picture_is_the_same_after_the_render_device_is_lost) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    cabinet_tap(&cabinet, SDL_SCANCODE_ESCAPE);
    cabinet_wait(&cabinet, 2);
    Text before = screenshot(&cabinet);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    Text after = screenshot(&cabinet);
    ck_assert_uint_gt(before.length, 5000);
    ck_assert_uint_eq(after.length, before.length);
    ck_assert_mem_eq(after.data, before.data, before.length);
    text_free(&before);
    text_free(&after);
    cabinet_close(&cabinet);
}
