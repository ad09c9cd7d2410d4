#include "app/screens/pads/pad_list.h"
#include "platform/pads/joysticks.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"
#include "view/ui/state.h"

#define FILE_NAME "pushout/" MAPPING_FILE_NAME

// Frames of the title's demo are slow, and none of these tests looks at it.
static TestApp open_with(const char *file) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, FILE_NAME, file);
    test_app_start(&test_app);
    SDL_SetWindowMinimumSize(test_app.app->window.handle, 1, 1);
    SDL_SetWindowSize(test_app.app->window.handle, 64, 36);
    return test_app;
}

static const char *last_toast(const TestApp *test_app) {
    const Ui *ui = test_app->app->ui;
    return ui->toast_count > 0 ? ui->toasts[ui->toast_count - 1].text : "";
}

// In the longest frames that the game takes.
static void let_pass(TestApp *test_app, float seconds) {
    for (int frame = 0; 0.25f * (float)frame < seconds; frame++)
        app_frame(test_app->app, 0.25);
}

static void hold(TestApp *test_app, SDL_Joystick *pad, int button, float seconds) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    let_pass(test_app, seconds);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    test_app_wait(test_app, 0.1f);
}

static void push(TestApp *test_app, SDL_Joystick *pad, int axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    test_app_wait(test_app, 0.1f);
    SDL_JoystickSetVirtualAxis(pad, axis, 0);
    test_app_wait(test_app, 0.2f);
}

TEST(an_unknown_pad_is_announced_and_maps_itself_through_an_unplugging) {
    TestApp test_app = open_with("# mine\n");
    SDL_Joystick *pad = virtual_joystick_plug("Odd %s pad");
    let_pass(&test_app, 0.6f);
    assert_contains(last_toast(&test_app), "“Odd %s pad” is not set up yet");
    hold(&test_app, pad, 7, 1.25f);
    ck_assert_str_eq(test_app_screen(&test_app), "pad_setup");
    let_pass(&test_app, 1.25f);
    for (int button = 5; button > 1; button--)
        hold(&test_app, pad, button, 0.1f);
    virtual_pad_unplug(pad);
    test_app_wait(&test_app, 0.2f);
    pad = virtual_joystick_plug("Odd %s pad");
    let_pass(&test_app, 1.25f);
    push(&test_app, pad, 3, SDL_JOYSTICK_AXIS_MAX);
    push(&test_app, pad, 2, SDL_JOYSTICK_AXIS_MIN);
    for (int skipped = 0; skipped < 9; skipped++)
        hold(&test_app, pad, 5, 0.1f);
    hold(&test_app, pad, 5, 1.25f);
    ck_assert_str_eq(test_app_screen(&test_app), "title");
    ck_assert_str_eq(last_toast(&test_app), "“Odd %s pad” is ready to play");
    ck_assert_int_eq(test_app.app->ui->toast_count, 1);

    Text file = test_folder_read(&test_app.folder, FILE_NAME);
    ck_assert(string_starts_with(file.data, "# mine\nff00"));
    assert_contains(file.data,
                    ",Odd %s pad,a:b5,b:b4,x:b3,y:b2,leftx:a3,lefty:a2~,platform:Linux,\n");
    text_free(&file);
    push(&test_app, pad, 2, SDL_JOYSTICK_AXIS_MIN);
    ck_assert_int_eq(app_top(test_app.app)->page.focus, 1);
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(the_file_maps_a_pad_that_is_there_at_the_start_and_the_options_reset_it) {
    ck_assert_int_eq(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *pad = virtual_joystick_plug("Odd pad");
    TestApp test_app =
        open_with(VIRTUAL_JOYSTICK_GUID ",Odd,a:b9,dpright:b1,dpleft:b2,\n\nnonsense\nmore\n");
    assert_contains(last_toast(&test_app), "gamecontrollerdb.txt, line 3: a line starts with");
    assert_contains(last_toast(&test_app), "(and 1 more)");
    pad_list_open(test_app.app);
    test_app_wait(&test_app, 0.2f);
    ck_assert(input_is_connected(&test_app.app->input, FIRST_PAD));
    const int presses[] = {1, 9, 2, 9}; // to Reset, and then to the dialog's first answer
    for (int i = 0; i < COUNT_OF(presses); i++)
        hold(&test_app, pad, presses[i], 0.1f);
    ck_assert(!input_is_connected(&test_app.app->input, FIRST_PAD));
    assert_contains(last_toast(&test_app), "“Odd pad” is not set up yet");
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(a_known_pad_is_remapped_without_its_old_mapping_working_the_screen) {
    TestApp test_app = open_with("");
    SDL_Joystick *pad = virtual_pad_plug();
    pad_list_open(test_app.app);
    let_pass(&test_app, 0.6f);
    hold(&test_app, pad, SDL_CONTROLLER_BUTTON_Y, 5.25f);
    ck_assert_str_eq(test_app_screen(&test_app), "pad_setup");
    let_pass(&test_app, 1.25f);
    hold(&test_app, pad, SDL_CONTROLLER_BUTTON_B, 3.25f);
    ck_assert_str_eq(test_app_screen(&test_app), "pads");

    hold(&test_app, pad, SDL_CONTROLLER_BUTTON_A, 0.1f);
    let_pass(&test_app, 1.25f);
    hold(&test_app, pad, SDL_CONTROLLER_BUTTON_B, 0.1f);
    hold(&test_app, pad, SDL_CONTROLLER_BUTTON_A, 0.1f);
    for (int i = 0; i < 12; i++) // eleven skips, and Save
        test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(test_app_screen(&test_app), "pads");
    hold(&test_app, pad, SDL_CONTROLLER_BUTTON_A, 0.2f);
    ck_assert_str_eq(test_app_screen(&test_app), "title");
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(a_click_on_back_as_the_screen_closes_does_not_close_the_one_below) {
    TestApp test_app = open_with("");
    pad_list_open(test_app.app);
    let_pass(&test_app, 0.25f);
    test_app.app->ui->clicked = UI_BACK;
    app_pop(test_app.app);
    app_frame(test_app.app, 0.02);
    let_pass(&test_app, 0.25f);
    ck_assert_int_eq(test_app.app->screens.open.count, 1);
    test_app_close(&test_app);
}
