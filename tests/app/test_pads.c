#include "app/play/controls.h"
#include "app/screens/options.h"
#include "base/math/angle.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"

static void press(TestApp *test_app, SDL_Joystick *pad, SDL_GameControllerButton button,
                  int times) {
    for (int i = 0; i < times; i++)
        test_app_tap_pad(test_app, pad, button);
}

TEST(pads_join_by_the_menus_and_one_that_is_unplugged_pauses_and_gets_its_ship_back) {
    TestApp test_app = test_app_open();
    SDL_Joystick *first = virtual_pad_plug(), *second = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    press(&test_app, first, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 5);
    press(&test_app, first, SDL_CONTROLLER_BUTTON_A, 1);
    ck_assert_str_eq(test_app_screen(&test_app), "crew");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    press(&test_app, second, SDL_CONTROLLER_BUTTON_A, 2);
    press(&test_app, second, SDL_CONTROLLER_BUTTON_DPAD_UP, 5);
    press(&test_app, second, SDL_CONTROLLER_BUTTON_A, 1);
    ck_assert_str_eq(test_app_screen(&test_app), "play");
    const World *world = test_app_world(&test_app);
    ck_assert_int_eq(world->setup.player_count, 3);

    virtual_pad_unplug(first);
    test_app_wait(&test_app, 0.2f);
    ck_assert_str_eq(test_app_screen(&test_app), "pause");
    first = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    press(&test_app, first, SDL_CONTROLLER_BUTTON_START, 1);
    virtual_pad_tilt(first, SDL_CONTROLLER_AXIS_LEFTY, -1);
    virtual_pad_tilt(second, SDL_CONTROLLER_AXIS_LEFTY, 1);
    test_app_key(SDL_SCANCODE_A, true);
    test_app_wait(&test_app, 0.1f);
    assert_vec2(world->players[0].move, 0, -1);
    assert_vec2(world->players[1].move, -1, 0);
    assert_vec2(world->players[2].move, 0, 1);
    virtual_pad_unplug(first);
    virtual_pad_unplug(second);
    test_app_close(&test_app);
}

TEST(a_pad_alone_gets_into_and_out_of_every_page_of_the_title) {
    TestApp test_app = test_app_open();
    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    press(&test_app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1); // the first entry starts to play
    // NULL stands for an entry that goes into a group, or back out of one.
    const char *const pages[] = {"terms", "difficulty", "challenges", "modes",   "crew",   NULL,
                                 "feats", "codex",      "replays",    "credits", NULL,     NULL,
                                 "packs", "custom",     "editor",     NULL,      "options"};
    bool in_group = false;
    for (int i = 0; i < COUNT_OF(pages); i++) {
        press(&test_app, pad, SDL_CONTROLLER_BUTTON_A, 1);
        if (pages[i]) {
            ck_assert_str_eq(test_app_screen(&test_app), pages[i]);
            press(&test_app, pad, SDL_CONTROLLER_BUTTON_B, 1);
        }
        ck_assert_str_eq(test_app_screen(&test_app), "title");
        in_group ^= !pages[i];
        if (in_group && !pages[i])
            continue;
        virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 1);
        test_app_wait(&test_app, 0.1f);
        virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    }
    press(&test_app, pad, SDL_CONTROLLER_BUTTON_A, 1);
    ck_assert(test_app.app->quit);
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(a_pad_rebinds_itself_in_the_options) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    SDL_Joystick *pad = virtual_pad_plug();
    options_open(test_app.app);
    test_app_wait(&test_app, 0.1f);
    press(&test_app, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 2);
    press(&test_app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 4);
    press(&test_app, pad, SDL_CONTROLLER_BUTTON_A, 1);
    press(&test_app, pad, SDL_CONTROLLER_BUTTON_Y, 1);
    press(&test_app, pad, SDL_CONTROLLER_BUTTON_B, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    test_app_wait(&test_app, 0.1f);
    assert_vec2(test_app_world(&test_app)->players[0].move, 0, -1);
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(a_lone_players_pad_outranks_a_bumped_mouse_and_pauses_when_unplugged) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    SDL_Joystick *pad = virtual_pad_plug(), *spare = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    test_app_wait(&test_app, 0.1f);
    SDL_PushEvent(&(SDL_Event){.type = SDL_MOUSEMOTION});
    virtual_pad_unplug(spare);
    test_app_wait(&test_app, 0.1f);
    ck_assert_str_eq(test_app_screen(&test_app), "play");
    assert_vec2(test_app_world(&test_app)->players[0].move, 1, 0);

    virtual_pad_unplug(pad);
    test_app_wait(&test_app, 0.2f);
    ck_assert_str_eq(test_app_screen(&test_app), "pause");
    ck_assert_str_eq(test_app.app->menu_input.labels[UI_ACCEPT], "Enter");
    test_app_close(&test_app);
}

TEST(a_level_that_starts_with_a_seat_but_no_pad_asks_for_one_and_seats_it) {
    TestApp test_app = test_app_open();
    input_seat_players(&test_app.app->input, 2);
    ck_assert(play_open(
        test_app.app, &(PlayRequest){play_new_run(test_app.app, MODE_CAMPAIGN), .at_once = true}));
    ck_assert(!ui_draw_toasts(test_app.app->ui, 0));
    test_app_wait(&test_app, 0.1f);
    ck_assert(ui_draw_toasts(test_app.app->ui, 0));
    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 1);
    test_app_wait(&test_app, 0.1f);
    assert_vec2(test_app_world(&test_app)->players[1].move, 0, 1);
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

static Command aim_at(const World *world, float degrees, AimOptions options) {
    float aim = 0;
    return controls_command(world, 0, (Intent){.aim = angle_vector(degrees)}, options, &aim);
}

static float assisted(const World *world, float degrees, float assist) {
    return angle_wrap(command_aim(aim_at(world, degrees, (AimOptions){.aim_assist = assist})));
}

TEST(aim_assist_and_auto_fire_heed_only_an_enemy_in_sight_and_near_the_aim) {
    TestApp test_app =
        test_app_play("[map]\n###########\n#d.#.P...d#\n###########\n[legend]\nd = dummy\n");
    const World *world = test_app_world(&test_app);
    ck_assert_float_eq_tol(assisted(world, 5, 1), 0, 0.02f);
    ck_assert_float_eq_tol(assisted(world, 5, 0), 5, 0.02f);
    ck_assert_float_eq_tol(assisted(world, 30, 1), 30, 0.02f);
    ck_assert_float_eq_tol(assisted(world, 175, 1), 175, 0.02f);
    for (int degrees = 0; degrees < 20; degrees++)
        ck_assert_float_lt(assisted(world, degrees + 1, 1) - assisted(world, degrees, 1), 3.1f);
    ck_assert_uint_eq(aim_at(world, 10, (AimOptions){.auto_fire = true}).buttons, BUTTON_FIRE);
    ck_assert_uint_eq(aim_at(world, 180, (AimOptions){.auto_fire = true}).buttons, 0);
    test_app_close(&test_app);
}

static int SDLCALL note_rumble(void *strongest, Uint16 low, Uint16 high) {
    (void)high;
    *(int *)strongest = max_int(*(int *)strongest, low);
    return 0;
}

TEST(the_pad_rumbles_as_hard_as_the_option_says) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    int strongest = 0;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = 6,
                                   .nbuttons = 15,
                                   .userdata = &strongest,
                                   .Rumble = note_rumble}));
    test_app_wait(&test_app, 0.1f);
    int felt[3];
    for (int i = 0; i < COUNT_OF(felt); i++) {
        test_app.app->profile->settings.rumble = 0.5f * (float)i;
        test_app_world(&test_app)->players[0].pulse = 1;
        test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        felt[i] = strongest;
    }
    ck_assert_int_eq(felt[0], 0);
    ck_assert_int_gt(felt[1], 0);
    ck_assert_int_le(abs(felt[2] - 2 * felt[1]), 1);
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}
