#include "base/math/angle.h"
#include "platform/input.h"
#include "platform/window.h"
#include "support/test.h"
#include "support/virtual_pad.h"

static Input open_input(void) {
    ck_assert_int_eq(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER), 0);
    const Settings settings = settings_default();
    Input input = {0};
    input_configure(&input, &settings);
    return input;
}

static void close_input(Input *input) {
    input_close(input);
    SDL_Quit();
}

static void pump(Input *input) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        input_handle(input, &event, vec2(1, 1));
}

static void key(Input *input, SDL_Scancode position, SDL_Keycode letter, Uint32 type) {
    input_handle(input, &(SDL_Event){.key = {.type = type, .keysym = {position, letter}}},
                 vec2(1, 1));
}

static void tap(Input *input, SDL_Scancode position) {
    key(input, position, 0, SDL_KEYDOWN);
    key(input, position, 0, SDL_KEYUP);
}

TEST(keys_bind_by_position_whatever_letter_they_type) {
    Input input = open_input();
    key(&input, SDL_SCANCODE_W, SDLK_z, SDL_KEYDOWN);
    key(&input, SDL_SCANCODE_Z, SDLK_w, SDL_KEYDOWN);
    assert_vec2(input_take_intent(&input, DEVICE_KEYBOARD).move, 0, -1);
    key(&input, SDL_SCANCODE_A, SDLK_q, SDL_KEYDOWN);
    const Intent intent = input_take_intent(&input, DEVICE_KEYBOARD);
    assert_vec2(intent.move, -0.7071f, -0.7071f);
    ck_assert_uint_eq(intent.buttons, 0);
    close_input(&input);
}

TEST(a_tap_within_one_frame_counts_and_so_does_the_next) {
    Input input = open_input();
    tap(&input, SDL_SCANCODE_SPACE);
    ck_assert_uint_eq(input_take_intent(&input, DEVICE_KEYBOARD).buttons, BUTTON_DASH);
    tap(&input, SDL_SCANCODE_SPACE);
    ck_assert_uint_eq(input_take_intent(&input, DEVICE_KEYBOARD).buttons, 0);
    ck_assert_uint_eq(input_take_intent(&input, DEVICE_KEYBOARD).buttons, BUTTON_DASH);
    ck_assert_uint_eq(input_take_intent(&input, DEVICE_KEYBOARD).buttons, 0);
    close_input(&input);
}

TEST(the_arrows_aim_and_fire_until_the_mouse_moves) {
    Input input = open_input();
    tap(&input, SDL_SCANCODE_LEFT);
    const Intent intent = input_take_intent(&input, DEVICE_KEYBOARD);
    assert_vec2(intent.aim, -1, 0);
    ck_assert(intent.buttons == BUTTON_FIRE && !intent.pointer_aims);
    input_handle(&input, &(SDL_Event){.type = SDL_MOUSEMOTION}, vec2(1, 1));
    ck_assert(input_take_intent(&input, DEVICE_KEYBOARD).pointer_aims);
    close_input(&input);
}

TEST(the_pointer_is_in_real_pixels_on_a_dense_display) {
    Input input = open_input();
    input_handle(&input, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 100, .y = 50}},
                 vec2(2, 2));
    assert_vec2(input.pointer, 201, 101);
    close_input(&input);
}

TEST(a_full_turn_of_the_stick_aims_within_a_degree_at_any_dead_zone) {
    Input input = open_input();
    SDL_Joystick *pad = virtual_pad_plug();
    pump(&input);
    for (int zone = 0; zone <= 3; zone++) {
        input.dead_zone = 0.2f * (float)zone;
        for (int degrees = 0; degrees < 360; degrees++) {
            const Vec2 tilt = vec2_scale(angle_vector((float)degrees), 0.8f);
            virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_RIGHTX, tilt.x);
            virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_RIGHTY, tilt.y);
            pump(&input);
            const float aim = angle_of(input_take_intent(&input, FIRST_PAD).aim);
            ck_assert_float_lt(fabsf(angle_wrap(aim - degrees)), 0.1f);
        }
    }
    virtual_pad_unplug(pad);
    close_input(&input);
}

TEST(the_dead_zone_is_round_and_the_reach_starts_from_nothing) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Vec2 way = angle_vector((float)degrees);
        ck_assert(vec2_is_zero(stick_shape(vec2_scale(way, 0.29f), 0.3f)));
        ck_assert_float_eq_tol(vec2_length(stick_shape(vec2_scale(way, 0.31f), 0.3f)), 0.015f,
                               0.01f);
        assert_near(vec2_length(stick_shape(way, 0.3f)), 1);
    }
}

TEST(prompts_name_the_device_in_use) {
    Input input = open_input();
    ck_assert_str_eq(input_label(&input, input.last_device, CONTROL_MOVE_UP).text, "WASD");
    SDL_Joystick *pad = virtual_pad_plug();
    pump(&input);
    virtual_pad_tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    pump(&input);
    ck_assert_str_eq(input_label(&input, input.last_device, CONTROL_DASH).text, "LT");
    ck_assert_uint_eq(input_take_intent(&input, input.last_device).buttons, BUTTON_DASH);
    tap(&input, SDL_SCANCODE_W);
    ck_assert_str_eq(input_label(&input, input.last_device, CONTROL_DASH).text, "Space");
    virtual_pad_unplug(pad);
    close_input(&input);
}

TEST(every_default_binding_is_known_and_keeps_its_name) {
    Input input = open_input();
    const Settings settings = settings_default();
    for (int type = 0; type < BINDING_TYPE_COUNT; type++)
        for (int control = 0; control < CONTROL_COUNT; control++)
            ck_assert_str_eq(source_name(input.bindings.sources[type][control][0]).text,
                             settings.bindings[type][control][0]);
    ck_assert_int_eq(source_parse(BINDING_KEY, "No Such Key").type, SOURCE_NONE);
    close_input(&input);
}

TEST(a_renderer_without_a_gpu_is_known_by_its_name) {
    ck_assert(window_renderer_is_software("llvmpipe (LLVM 15.0.6, 256 bits)"));
    ck_assert(window_renderer_is_software("software"));
    ck_assert(!window_renderer_is_software("Mesa Intel(R) UHD Graphics 620"));
}
