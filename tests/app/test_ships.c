// Choosing a ship in the game.
#include "app/chosen_ships.h"
#include "app/play/flow.h"
#include "profile/rivals/run_verify.h"
#include "sim/query.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"

#define assert_screen(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

static TestApp start_with_a_second_ship(void) {
    TestApp test_app = test_app_prepare();
    test_folder_write(
        &test_app.folder, "assets/defs/ships.def",
        "format = 1\n[ship tug]\n[ship skiff]\nhull = 3\nweapons = saw\non dash: ring 4\n");
    test_app_start(&test_app);
    return test_app;
}

static const char *ship_flown(const TestApp *test_app, int player) {
    return ship_def(test_app_world(test_app), player)->name;
}

TEST(the_briefing_leads_to_the_choice_of_ship_and_the_run_keeps_it) {
    TestApp test_app = start_with_a_second_ship();
    play_open(test_app.app, &(PlayRequest){.state = play_new_run(test_app.app, MODE_CAMPAIGN)});
    test_app_wait(&test_app, 1);
    test_app_tap(&test_app, SDL_SCANCODE_RIGHT);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    assert_screen(&test_app, "hangar");
    test_app_tap(&test_app, SDL_SCANCODE_LEFT); // round to the last
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    assert_screen(&test_app, "briefing");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    assert_screen(&test_app, "play");
    ck_assert_str_eq(ship_flown(&test_app, 0), "skiff");
    ck_assert_int_eq(test_app_world(&test_app)->players[0].max_hp, 3);
    ck_assert_str_eq(test_app_game(&test_app)->run->state.loadouts[0].ship, "skiff");
    ck_assert_str_eq(play_new_run(test_app.app, MODE_DESCENT).loadouts[0].ship, "skiff");
    test_app_close(&test_app);
}

TEST(a_run_whose_ship_is_changed_in_the_middle_of_a_level_verifies) {
    TestApp test_app = start_with_a_second_ship();
    App *app = test_app.app;
    play_open(app, &(PlayRequest){.state = play_new_run(app, MODE_CAMPAIGN), .at_once = true});
    test_app_wait(&test_app, 0.5f);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_tap(&test_app, SDL_SCANCODE_Q);
    assert_screen(&test_app, "hangar");
    test_app_tap(&test_app, SDL_SCANCODE_LEFT);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(ship_flown(&test_app, 0), "skiff");
    test_app_wait(&test_app, 0.5f);
    play_perform(app, test_app_game(&test_app), PLAY_RETRY);

    Diagnostics diagnostics = {0};
    RunReplay *replay = run_replay_load(
        test_folder_path(&test_app.folder, "pushout/replays/under-way/campaign.normal.replay").text,
        &diagnostics);
    ck_assert_ptr_nonnull(replay);
    const LevelSources sources = data_sources(&app->data, NULL);
    const RunReport report = run_verify(replay, &sources, "", &diagnostics);
    ck_assert_msg(report.verified, "%s", diagnostics.list.items[0].message);
    ck_assert_int_eq(report.levels, 2);
    run_replay_free(replay);
    test_app_close(&test_app);
}

TEST(each_players_device_changes_that_players_ship) {
    TestApp test_app = start_with_a_second_ship();
    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.2f);
    input_seat_players(&test_app.app->input, 2);
    const int on_pad = input_device_player(&test_app.app->input, FIRST_PAD);
    play_open(test_app.app, &(PlayRequest){.state = play_new_run(test_app.app, MODE_CAMPAIGN)});
    test_app_wait(&test_app, 1);
    test_app_click(&test_app, vec2(UI_MARGIN + 340, 580));
    assert_screen(&test_app, "hangar");
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert_str_eq(ship_flown(&test_app, on_pad), "skiff");
    ck_assert_str_eq(ship_flown(&test_app, 1 - on_pad), "tug");
    test_app_close(&test_app);
}

TEST(every_mode_starts_each_player_in_the_ship_of_their_choice) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "levels/campaign/02.lvl", "goal = boss\n[map]\nP....c\n");
    test_folder_write(&test_app.folder, "levels/modes/survival.lvl", EMPTY_ROOM);
    test_app_start(&test_app);
    App *app = test_app.app;
    app->profile->settings.open_everything = true;
    input_seat_players(&app->input, 2);
    chosen_ship_remember(app, 0, "comet");
    chosen_ship_remember(app, 1, "hook");
    const TestPath level = test_folder_path(&test_app.folder, "levels/campaign/01.lvl");
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        ck_assert(play_open(app, &(PlayRequest){.state = play_new_run(app, mode),
                                                .path = mode == MODE_LEVEL ? level.text : NULL,
                                                .at_once = true}));
        test_app_wait(&test_app, 0.1f);
        ck_assert_int_eq(test_app_game(&test_app)->run->state.mode, mode);
        ck_assert_str_eq(ship_flown(&test_app, 0), "comet");
        ck_assert_str_eq(ship_flown(&test_app, 1), "hook");
    }
    test_app_close(&test_app);
}

TEST(a_crew_is_offered_the_lesson_of_each_new_ship) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "levels/lessons/hook.lvl", EMPTY_ROOM);
    test_folder_write(&test_app.folder, "levels/lessons/comet.lvl", EMPTY_ROOM);
    test_app_start(&test_app);
    test_app.app->profile->settings.open_everything = true;
    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    input_seat_players(&test_app.app->input, 2);
    test_app_tap(&test_app, SDL_SCANCODE_Q);
    test_app_tap(&test_app, SDL_SCANCODE_RIGHT);
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE); // turns down the hook's
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert(test_app_game(&test_app)->is_lesson);
    ck_assert_str_eq(ship_flown(&test_app, 0), "comet");
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(a_lesson_is_offered_once_and_the_choice_outlives_the_game) {
    TestApp test_app = start_with_a_second_ship();
    test_folder_write(&test_app.folder, "levels/lessons/skiff.lvl", EMPTY_ROOM);
    const SDL_Scancode choose[] = {SDL_SCANCODE_Q, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(choose); i++)
        test_app_tap(&test_app, choose[i]);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert(test_app_game(&test_app)->is_lesson);
    ck_assert_str_eq(ship_flown(&test_app, 0), "skiff");
    play_perform(test_app.app, test_app_game(&test_app), PLAY_LEAVE);
    test_app_wait(&test_app, 0.3f);
    assert_screen(&test_app, "title");

    Profile *again = profile_open(test_app.app->user_folder);
    ck_assert_str_eq(again->save.hangar.ships[0], "skiff");
    ck_assert(!save_offer_lesson(&again->save, "skiff"));
    profile_close(again);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN); // one press from the title
    assert_screen(&test_app, "play");
    ck_assert_str_eq(ship_flown(&test_app, 0), "skiff");
    test_app_close(&test_app);
}
