#include "base/math/rng.h"
#include "platform/pads/setup.h"
#include "support/test.h"
#include "support/virtual_pad.h"

#define FRAME (1.0f / 60)

enum { AXES = 8 };

typedef struct {
    SDL_Joystick *joystick;
    PadSetup setup;
    SetupNews news; // the last
    float axes[AXES], noise[AXES];
    Rng rng;
} Rig;

static void send_state(Rig *rig) {
    for (int i = 0; i < AXES; i++) {
        const float value =
            rig->axes[i] + rig->noise[i] * (float)rng_int(&rig->rng, -100, 100) / 100;
        SDL_JoystickSetVirtualAxis(rig->joystick, i,
                                   (Sint16)(clamp_float(value, -1, 1) * SDL_JOYSTICK_AXIS_MAX));
    }
    SDL_JoystickUpdate();
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;)
        gesture_event(&rig->setup.watch, &event);
}

static void run(Rig *rig, float seconds) {
    for (int frame = round_int(seconds / FRAME); frame > 0; frame--) {
        send_state(rig);
        const SetupNews news = setup_update(&rig->setup, FRAME);
        rig->news = news != SETUP_WAITING ? news : rig->news;
    }
}

static void start(Rig *rig) {
    ck_assert_int_eq(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    rig->joystick = virtual_joystick_plug("Odd pad");
    rig->rng = rng_seeded(3);
    send_state(rig);
    gesture_start(&rig->setup.watch, rig->joystick);
    run(rig, 1);
}

static void finish(Rig *rig, const char *expected) {
    Text fields = {0};
    setup_format(&rig->setup, &fields);
    ck_assert_str_eq(text_string(&fields), expected);
    text_free(&fields);
    virtual_pad_unplug(rig->joystick);
    SDL_Quit();
}

static void tap(Rig *rig, int button) {
    SDL_JoystickSetVirtualButton(rig->joystick, button, SDL_PRESSED);
    run(rig, 0.05f);
    SDL_JoystickSetVirtualButton(rig->joystick, button, SDL_RELEASED);
    run(rig, 0.2f);
}

static void tap_hat(Rig *rig, Uint8 way) {
    SDL_JoystickSetVirtualHat(rig->joystick, 0, way);
    run(rig, 0.05f);
    SDL_JoystickSetVirtualHat(rig->joystick, 0, SDL_HAT_CENTERED);
    run(rig, 0.05f);
}

static void slide(Rig *rig, int axis, float to) {
    const float from = rig->axes[axis];
    for (int i = 1; i <= 10; i++) {
        rig->axes[axis] = lerp_float(from, to, (float)i / 10);
        run(rig, FRAME);
    }
}

static void push(Rig *rig, int axis, float to) {
    const float rest = rig->axes[axis];
    slide(rig, axis, to);
    run(rig, 0.2f);
    slide(rig, axis, rest);
    run(rig, 0.3f);
}

// Button 0 is A and button 1 is B.
static void skip_to(Rig *rig, PadPart part) {
    if (rig->setup.step == PART_A) {
        tap(rig, 0);
        tap(rig, 1);
    }
    for (int i = 0; i < PART_COUNT && rig->setup.step < part; i++)
        tap(rig, 0);
    ck_assert_int_eq(rig->setup.step, part);
}

TEST(a_whole_pad_is_mapped_from_buttons_a_hat_and_axes_of_each_kind) {
    Rig rig = {.axes = {[4] = -1, [5] = 1}};
    start(&rig);
    for (int button = 3; button >= 0; button--)
        tap(&rig, button);
    push(&rig, 0, 1);
    push(&rig, 1, -1);
    tap(&rig, 10);
    push(&rig, 3, -0.8f);
    push(&rig, 2, 1);
    tap(&rig, 11);
    const Uint8 ways[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFTUP, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (int i = 0; i < COUNT_OF(ways); i++)
        tap_hat(&rig, ways[i]);
    tap(&rig, 4);
    tap(&rig, 5);
    push(&rig, 4, 1);
    push(&rig, 5, -1);
    tap(&rig, 8);
    tap(&rig, 9);
    ck_assert_int_eq(rig.setup.step, PART_COUNT);
    slide(&rig, 5, -0.5f);
    assert_near(raw_input_value(&rig.setup.watch, rig.setup.answers[PART_RIGHT_TRIGGER].input),
                0.75f);
    finish(&rig, "a:b3,b:b2,x:b1,y:b0,leftx:a0,lefty:a1~,leftstick:b10,rightx:a3~,righty:a2,"
                 "rightstick:b11,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,leftshoulder:b4,"
                 "rightshoulder:b5,lefttrigger:a4,righttrigger:a5~,back:b8,start:b9,");
}

TEST(a_hat_can_be_a_stick_and_axes_a_dpad_and_one_axis_both_triggers) {
    Rig rig = {0};
    start(&rig);
    skip_to(&rig, PART_LEFT_STICK_RIGHT);
    const Uint8 ways[] = {SDL_HAT_RIGHT, SDL_HAT_LEFT, SDL_HAT_DOWN, SDL_HAT_UP};
    for (int i = 0; i < COUNT_OF(ways); i++)
        tap_hat(&rig, ways[i]);
    skip_to(&rig, PART_DPAD_UP);
    for (int i = 0; i < 4; i++)
        push(&rig, 1 - i / 2, i % 2 ? 1 : -1);
    skip_to(&rig, PART_LEFT_TRIGGER);
    push(&rig, 2, 1);
    push(&rig, 2, -1);
    finish(&rig, "a:b0,b:b1,+leftx:h0.2,-leftx:h0.8,+lefty:h0.4,-lefty:h0.1,dpup:-a1,dpdown:+a1,"
                 "dpleft:-a0,dpright:+a0,lefttrigger:+a2,righttrigger:-a2,");
}

TEST(a_trigger_that_reads_as_centred_until_it_is_pulled_gets_its_whole_range) {
    Rig rig = {0};
    start(&rig);
    skip_to(&rig, PART_LEFT_TRIGGER);
    rig.axes[4] = -1;
    push(&rig, 4, 1);
    ck_assert_int_eq(rig.setup.step, PART_RIGHT_TRIGGER);
    finish(&rig, "a:b0,b:b1,lefttrigger:a4,");
}

TEST(a_trigger_that_is_a_button_too_is_analogue_and_cannot_be_given_again) {
    Rig rig = {.axes = {[4] = -1}};
    start(&rig);
    skip_to(&rig, PART_LEFT_TRIGGER);
    for (int i = 0; i < 2; i++) {
        SDL_JoystickSetVirtualButton(rig.joystick, 6, SDL_PRESSED);
        push(&rig, 4, 1);
        tap(&rig, 6);
        skip_to(&rig, PART_BACK);
    }
    ck_assert_int_eq(rig.news, SETUP_CLASH);
    ck_assert_int_eq(rig.setup.clash, PART_LEFT_TRIGGER);
    finish(&rig, "a:b0,b:b1,lefttrigger:a4,");
}

TEST(noise_a_stick_pushed_askew_and_its_springing_back_are_not_answers) {
    Rig rig = {.axes = {0.1f}, .noise = {0.15f, 0.15f, [7] = 1}};
    start(&rig);
    run(&rig, 4);
    ck_assert_int_eq(rig.news, SETUP_WAITING);
    skip_to(&rig, PART_LEFT_STICK_RIGHT);
    slide(&rig, 1, 0.6f);
    slide(&rig, 0, 1);
    const float springing[] = {0.1f, -0.7f, 0.3f, 0.1f};
    for (int i = 0; i < COUNT_OF(springing); i++) {
        rig.axes[0] = springing[i];
        rig.axes[1] = 0;
        run(&rig, FRAME);
    }
    run(&rig, 1);
    ck_assert_int_eq(rig.news, SETUP_TAKEN);
    ck_assert_int_eq(rig.setup.step, PART_LEFT_STICK_DOWN);
    finish(&rig, "a:b0,b:b1,leftx:a0,");
}

TEST(a_lever_that_is_moved_and_left_there_answers_nothing_and_blocks_nothing) {
    Rig rig = {0};
    start(&rig);
    slide(&rig, 6, 1);
    run(&rig, 3.5f);
    ck_assert_int_eq(rig.setup.step, PART_A);
    tap(&rig, 2);
    finish(&rig, "a:b2,");
}

TEST(an_input_is_refused_when_it_is_taken_or_cannot_be_a_stick) {
    Rig rig = {.axes = {[4] = -1}};
    start(&rig);
    ck_assert(!setup_skip(&rig.setup));
    tap(&rig, 0);
    tap(&rig, 0);
    ck_assert_int_eq(rig.news, SETUP_CLASH);
    tap(&rig, 1);
    skip_to(&rig, PART_LEFT_STICK_RIGHT);
    push(&rig, 4, 1);
    ck_assert_int_eq(rig.news, SETUP_NOT_A_STICK);
    push(&rig, 0, 1);
    push(&rig, 0, -1);
    ck_assert_int_eq(rig.news, SETUP_CLASH);
    ck_assert_int_eq(rig.setup.step, PART_LEFT_STICK_DOWN);
    finish(&rig, "a:b0,b:b1,leftx:a0,");
}

TEST(going_back_undoes_one_answer_or_one_skip) {
    Rig rig = {0};
    start(&rig);
    skip_to(&rig, PART_LEFT_STICK_RIGHT);
    tap(&rig, 0);
    ck_assert_int_eq(rig.setup.step, PART_RIGHT_STICK_RIGHT);
    push(&rig, 0, 1);
    tap(&rig, 1);
    ck_assert_int_eq(rig.setup.step, PART_RIGHT_STICK_RIGHT);
    tap(&rig, 1);
    ck_assert_int_eq(rig.setup.step, PART_LEFT_STICK_RIGHT);
    push(&rig, 0, -1);
    finish(&rig, "a:b0,b:b1,leftx:a0~,");
}
