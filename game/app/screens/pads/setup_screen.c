#include "app/screens/pads/setup_screen.h"

#include "app/screen_stack.h"
#include "app/screens/pads/setup_page.h"
#include "app/widgets/labels.h"

typedef struct {
    Screen screen;
    SetupPage page;
    SDL_JoystickID id;
    SDL_JoystickGUID model;
} SetupScreen;

static void watch_joystick(App *app, SetupScreen *screen) {
    const Joystick *joystick = joysticks_find(app->joysticks, screen->id);
    if (joystick)
        gesture_start(&screen->page.setup.watch, joystick->handle);
    ui_drop_toast(app->ui, label_pad_advice(app, screen->page.name).text);
}

// The answers are kept while the pad is unplugged, for when one like it is plugged in.
static void find_replacement(App *app, SetupScreen *screen, int index) {
    const SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(index);
    const Joystick *joystick =
        joysticks_find(app->joysticks, SDL_JoystickGetDeviceInstanceID(index));
    if (!joystick || joysticks_find(app->joysticks, screen->id) ||
        memcmp(model.data, screen->model.data, sizeof model.data) != 0)
        return;
    screen->id = joystick->id;
    watch_joystick(app, screen);
}

static SDL_JoystickID joystick_of(const SDL_Event *event) {
    switch (event->type) {
    case SDL_JOYAXISMOTION:
        return event->jaxis.which;
    case SDL_JOYHATMOTION:
        return event->jhat.which;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return event->jbutton.which;
    default:
        return -1;
    }
}

// The prompts at the foot of the page name the device that was used last.
static void leave_prompts_to_others(App *app, const SetupScreen *screen) {
    if (app->input.last_device == input_pad_device(&app->input, screen->id))
        app->input.last_device = DEVICE_KEYBOARD;
}

// The pad's old mapping must not work the menu meanwhile.
static bool handle_event(App *app, Screen *base, const SDL_Event *event, InputResult news) {
    SetupScreen *screen = (SetupScreen *)base;
    if (event->type == SDL_JOYDEVICEADDED)
        find_replacement(app, screen, event->jdevice.which);
    else if (joystick_of(event) == screen->id)
        gesture_event(&screen->page.setup.watch, event);
    leave_prompts_to_others(app, screen);
    return news.device != NO_DEVICE && news.device == input_pad_device(&app->input, screen->id);
}

static void save(App *app, const SetupScreen *screen, const Joystick *joystick) {
    static const char *const MESSAGES[] = {[REMAP_SAVED] = "pads.saved",
                                           [REMAP_UNSAVED] = "pads.unsaved",
                                           [REMAP_OUTRANKED] = "pads.outranked"};
    Text fields = {0};
    Diagnostics diagnostics = {0};
    setup_format(&screen->page.setup, &fields);
    const RemapResult result = joysticks_remap(app->joysticks, joystick, fields.data, &diagnostics);
    input_reopen_pads(&app->input);
    if (input_pad_device(&app->input, joystick->id) != NO_DEVICE)
        app->input.last_device = input_pad_device(&app->input, joystick->id);
    app_report(app, &diagnostics);
    ui_toast(app->ui, result == REMAP_SAVED ? TOAST_NOTE : TOAST_PROBLEM,
             TR_WITH(app->language, MESSAGES[result], label_pad_name(app, joystick->name)).text);
    sounds_play_ui(app->audio, UI_SOUND_JOIN);
    text_free(&fields);
    app_pop(app);
}

static void tell(App *app, SetupPage *page, SetupNews news) {
    static const UiSound SOUNDS[] = {[SETUP_TAKEN] = UI_SOUND_ACCEPT,
                                     [SETUP_SKIPPED] = UI_SOUND_MOVE,
                                     [SETUP_WENT_BACK] = UI_SOUND_BACK,
                                     [SETUP_CLASH] = UI_SOUND_DENIED,
                                     [SETUP_NOT_A_STICK] = UI_SOUND_DENIED};
    if (news == SETUP_WAITING)
        return;
    page->news = news;
    page->since_news = 0;
    sounds_play_ui(app->audio, SOUNDS[news]);
}

static float hold_time(const SetupPage *page, PadPart part, float so_far, float seconds) {
    const PadSetup *setup = &page->setup;
    const bool down = raw_input_value(&setup->watch, setup->answers[part].input) > 0.5f;
    return setup->step == PART_COUNT && down ? so_far + seconds : 0;
}

// While the result is tried every button must be free to press, so the pad chooses by holding.
static void follow_pad(App *app, SetupScreen *screen, const Joystick *joystick, float seconds) {
    SetupPage *page = &screen->page;
    tell(app, page, setup_update(&page->setup, seconds));
    page->save_held = hold_time(page, PART_A, page->save_held, seconds);
    page->redo_held = hold_time(page, PART_B, page->redo_held, seconds);
    if (page->save_held >= HOLD_TO_CHOOSE) {
        save(app, screen, joystick);
    } else if (page->redo_held >= HOLD_TO_CHOOSE) {
        setup_restart(&page->setup);
        tell(app, page, SETUP_WENT_BACK);
    } else if (setup_page_leave_held(page) >= HOLD_TO_LEAVE) {
        sounds_play_ui(app->audio, UI_SOUND_BACK);
        app_pop(app);
    }
}

static void follow_menu(App *app, SetupScreen *screen, const Joystick *joystick) {
    PadSetup *setup = &screen->page.setup;
    const bool trying = setup->step == PART_COUNT;
    const UiPrompt prompts[] = {
        {UI_ACCEPT, app_text(app, trying ? "pads.save" : "pads.skip"), NULL},
        {UI_ERASE, app_text(app, "pads.previous"), NULL},
        {UI_BACK, app_text(app, "pads.cancel"), NULL}};
    const bool can_step = joystick && setup->step > PART_A;
    ui_prompts(app->ui, can_step ? prompts : &prompts[2], can_step ? 3 : 1);
    if (can_step && ui_take(app->ui, UI_ACCEPT)) {
        if (setup_skip(setup))
            tell(app, &screen->page, SETUP_SKIPPED);
        else
            save(app, screen, joystick);
    } else if (can_step && ui_take(app->ui, UI_ERASE) && setup_go_back(setup)) {
        tell(app, &screen->page, SETUP_WENT_BACK);
    } else if (ui_back(app->ui)) {
        app_pop(app);
    }
}

static void run_frame(App *app, Screen *base, float seconds) {
    SetupScreen *screen = (SetupScreen *)base;
    const Joystick *joystick = joysticks_find(app->joysticks, screen->id);
    app->idle = 0;
    app->pace = PACE_MENU;
    screen->page.unplugged = !joystick;
    screen->page.since_news += seconds;
    setup_page_draw(app, &screen->page);
    follow_menu(app, screen, joystick);
    if (joystick && !stack_is_changing(&app->screens))
        follow_pad(app, screen, joystick, seconds);
}

static void enter(App *app, Screen *base) {
    SetupScreen *screen = (SetupScreen *)base;
    leave_prompts_to_others(app, screen);
    watch_joystick(app, screen);
}

static const ScreenType PAD_SETUP = {
    .name = "pad_setup", .enter = enter, .event = handle_event, .frame = run_frame};

void pad_setup_open(App *app, SDL_JoystickID id) {
    const Joystick *joystick = joysticks_find(app->joysticks, id);
    SetupScreen *screen = NEW(SetupScreen);
    screen->id = id;
    screen->model = SDL_JoystickGetGUID(joystick->handle);
    screen->page.setup.style = pad_style_to_map(joystick->handle);
    string_set(screen->page.name, sizeof screen->page.name, joystick->name);
    app_push(app, &screen->screen, &PAD_SETUP);
}
