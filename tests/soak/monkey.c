#include "soak/monkey.h"

#include "support/virtual_pad.h"

#define PICK(monkey, list) ((list)[rng_int(&(monkey)->rng, 0, COUNT_OF(list) - 1)])

static void send_key(const Monkey *monkey, SDL_Scancode key, bool down) {
    const SDL_Keysym symbol = {key, SDL_GetKeyFromScancode(key), (Uint16)monkey->modifiers, 0};
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = symbol}});
}

static void tap(const Monkey *monkey, SDL_Scancode key) {
    send_key(monkey, key, true);
    send_key(monkey, key, false);
}

static void set_modifiers(Monkey *monkey, SDL_Keymod modifiers) {
    monkey->modifiers = modifiers;
    SDL_SetModState(modifiers);
}

static void tap_menu_key(Monkey *monkey) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,  SDL_SCANCODE_UP,
                                        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT, SDL_SCANCODE_TAB,
                                        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    tap(monkey, PICK(monkey, KEYS));
}

static void tap_escape(Monkey *monkey) {
    tap(monkey, SDL_SCANCODE_ESCAPE);
}

static void tap_any_key(Monkey *monkey) {
    tap(monkey, (SDL_Scancode)rng_int(&monkey->rng, SDL_SCANCODE_A, SDL_SCANCODE_UP));
}

static void tap_shortcut(Monkey *monkey) {
    tap(monkey, (SDL_Scancode)rng_int(&monkey->rng, SDL_SCANCODE_A, SDL_SCANCODE_0));
}

static void tap_with_control(Monkey *monkey) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_Z, SDL_SCANCODE_Z, SDL_SCANCODE_Y,
                                        SDL_SCANCODE_C, SDL_SCANCODE_V, SDL_SCANCODE_X,
                                        SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_S};
    const SDL_Keymod before = monkey->modifiers;
    monkey->modifiers = KMOD_LCTRL;
    tap(monkey, PICK(monkey, KEYS));
    monkey->modifiers = before;
}

static void change_modifiers(Monkey *monkey) {
    static const SDL_Keymod CHOICES[] = {KMOD_NONE, KMOD_NONE,   KMOD_NONE,  KMOD_NONE,
                                         KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT};
    set_modifiers(monkey, PICK(monkey, CHOICES));
}

static void change_held_key(Monkey *monkey) {
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_W,     SDL_SCANCODE_A,       SDL_SCANCODE_S,      SDL_SCANCODE_D,
        SDL_SCANCODE_D,     SDL_SCANCODE_SPACE,   SDL_SCANCODE_UP,     SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT, SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_UNKNOWN};
    SDL_Scancode *key = &PICK(monkey, monkey->held);
    send_key(monkey, *key, false);
    *key = PICK(monkey, KEYS);
    send_key(monkey, *key, true);
}

// None has a slash, so that a typed file name stays in the test's folder.
static void type_text(Monkey *monkey) {
    static const char *const TEXTS[] = {
        "a",  "1", "0",  "-3", ".5", "512", "99999999999", "nan",  " ",      "\"",      "\\",
        "%s", "{", "=",  ",",  ":",  "#",   "[map]",       "日本", "é",      "＃",      "\xe3\x81",
        "%n", ";", "on", "🚀",  "\t", "red", "{dash}",      "true", "chaser", "wave_one"};
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    string_set(event.text.text, sizeof event.text.text, PICK(monkey, TEXTS));
    SDL_PushEvent(&event);
}

static void move_pointer(Monkey *monkey) {
    SDL_Point size, was = monkey->pointer;
    SDL_GetWindowSize(monkey->test_app->app->window.handle, &size.x, &size.y);
    if (rng_chance(&monkey->rng, 0.7f)) { // a drag may go past the window's edge
        monkey->pointer.x = rng_int(&monkey->rng, -4, size.x + 4);
        monkey->pointer.y = rng_int(&monkey->rng, -4, size.y + 4);
    } else {
        monkey->pointer.x += rng_int(&monkey->rng, -12, 12);
        monkey->pointer.y += rng_int(&monkey->rng, -12, 12);
    }
    const SDL_Point now = monkey->pointer;
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .state = monkey->buttons,
                                          .x = now.x,
                                          .y = now.y,
                                          .xrel = now.x - was.x,
                                          .yrel = now.y - was.y}});
}

static void toggle_button(Monkey *monkey, Uint8 button) {
    monkey->buttons ^= SDL_BUTTON(button);
    const bool down = monkey->buttons & SDL_BUTTON(button);
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = button,
                                          .state = down,
                                          .clicks = rng_chance(&monkey->rng, 0.1f) ? 2 : 1,
                                          .x = monkey->pointer.x,
                                          .y = monkey->pointer.y}});
}

static void release_buttons(Monkey *monkey) {
    for (Uint8 button = SDL_BUTTON_LEFT; button <= SDL_BUTTON_RIGHT; button++)
        if (monkey->buttons & SDL_BUTTON(button))
            toggle_button(monkey, button);
}

static void click(Monkey *monkey) {
    release_buttons(monkey);
    move_pointer(monkey);
    toggle_button(monkey, SDL_BUTTON_LEFT);
    toggle_button(monkey, SDL_BUTTON_LEFT);
}

static void grab_or_let_go(Monkey *monkey) {
    static const Uint8 BUTTONS[] = {SDL_BUTTON_LEFT, SDL_BUTTON_LEFT, SDL_BUTTON_LEFT,
                                    SDL_BUTTON_MIDDLE, SDL_BUTTON_RIGHT};
    toggle_button(monkey, PICK(monkey, BUTTONS));
}

static void turn_wheel(Monkey *monkey) {
    const int turn = rng_int(&monkey->rng, -3, 3);
    SDL_PushEvent(
        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = turn, .preciseY = (float)turn}});
}

static void plug_or_unplug(Monkey *monkey) {
    SDL_Joystick **pad = &PICK(monkey, monkey->pads);
    if (*pad)
        virtual_pad_unplug(*pad);
    *pad = *pad ? NULL : virtual_pad_plug();
}

static void use_pad(Monkey *monkey) {
    SDL_Joystick *pad = PICK(monkey, monkey->pads);
    const int button = rng_int(&monkey->rng, 0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    const SDL_GameControllerAxis axis = rng_int(&monkey->rng, 0, SDL_CONTROLLER_AXIS_MAX - 1);
    const float tilt =
        rng_float(&monkey->rng, axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0.0f : -1.0f, 1);
    if (pad && rng_chance(&monkey->rng, 0.5f))
        SDL_JoystickSetVirtualButton(pad, button, !SDL_JoystickGetButton(pad, button));
    else if (pad)
        virtual_pad_tilt(pad, axis, rng_chance(&monkey->rng, 0.5f) ? 0 : tilt);
}

static void send_system_event(Monkey *monkey) {
    static const SDL_EventType TYPES[] = {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET,
                                          SDL_AUDIODEVICEREMOVED, SDL_AUDIODEVICEADDED, SDL_QUIT};
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = PICK(monkey, TYPES), .which = 2}});
}

static void resize_window(Monkey *monkey) {
    static const SDL_Point SIZES[] = {{320, 180}, {320, 180}, {180, 320}, {500, 90}, {17, 9}};
    SDL_Window *window = monkey->test_app->app->window.handle;
    const SDL_Point size = PICK(monkey, SIZES);
    test_app_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    SDL_SetWindowMinimumSize(window, 1, 1); // tiling window managers ignore the minimum
    SDL_SetWindowSize(window, size.x, size.y);
    test_app_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
}

static void drop_file(Monkey *monkey) {
    const char *path = monkey->files->items[rng_int(&monkey->rng, 0, monkey->files->count - 1)];
    test_app_drop(path);
}

void monkey_act(Monkey *monkey) {
    static const struct {
        int weight;
        void (*act)(Monkey *monkey);
    } ACTS[] = {
        {400, tap_menu_key},  {16, tap_escape},       {160, tap_any_key},
        {120, tap_shortcut},  {80, tap_with_control}, {160, change_held_key},
        {120, type_text},     {40, change_modifiers}, {280, move_pointer},
        {320, click},         {60, turn_wheel},       {160, grab_or_let_go},
        {10, plug_or_unplug}, {160, use_pad},         {3, send_system_event},
        {3, resize_window},   {1, drop_file},
    };
    int total = 0;
    for (int i = 0; i < COUNT_OF(ACTS); i++)
        total += ACTS[i].weight;
    int choice = 0;
    for (int roll = rng_int(&monkey->rng, 0, total - 1); roll >= ACTS[choice].weight; choice++)
        roll -= ACTS[choice].weight;
    ACTS[choice].act(monkey);
}

void monkey_release_all(Monkey *monkey) {
    set_modifiers(monkey, KMOD_NONE);
    release_buttons(monkey);
    for (int i = 0; i < MONKEY_HELD_KEYS; i++)
        send_key(monkey, monkey->held[i], false);
    for (int i = 0; i < MONKEY_PADS; i++) {
        if (monkey->pads[i])
            virtual_pad_unplug(monkey->pads[i]);
        monkey->pads[i] = NULL;
    }
}
