#include "app/shell/pad_watch.h"

#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "platform/pads/joysticks.h"

#define UNMAPPED_HOLD 1.0f // seconds
#define MAPPED_HOLD 5.0f
#define SWITCH_REPORTED 0.5f // seconds after plugging in, by when a switch that is on has said so

void pad_watch_start(App *app) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there is still the keyboard
    Diagnostics diagnostics = {0};
    app->joysticks = joysticks_create(app->user_folder, &diagnostics);
    const Diagnostic *first = diagnostics.warnings > 0 ? &diagnostics.list.items[0] : NULL;
    if (first) {
        const char *key = diagnostics.warnings > 1 ? "pads.bad_lines" : "pads.bad_line";
        ui_toast(app->ui, TOAST_PROBLEM,
                 TR_WITH(app->language, key, MAPPING_FILE_NAME, phrase_number(first->line).text,
                         first->message, phrase_number(diagnostics.warnings - 1).text)
                     .text);
    }
    app_report(app, &diagnostics);
}

static void follow_devices(App *app) {
    const Joysticks *joysticks = app->joysticks;
    for (int fresh = joysticks_scan(app->joysticks); fresh > 0; fresh--) {
        const Joystick *joystick = &joysticks->plugged.items[joysticks->plugged.count - fresh];
        if (joystick->mapped_by != MAPPED_BY_NONE)
            continue;
        const Phrase message = label_pad_advice(app, joystick->name);
        fprintf(stderr, "pushout: warning: %s\n", message.text);
        ui_toast(app->ui, TOAST_PROBLEM, message.text);
        app->idle = 0;
    }
}

static bool is_being_set_up(const App *app) {
    return strcmp(app_top(app)->type->name, "pad_setup") == 0;
}

static void follow_button(App *app, const SDL_JoyButtonEvent *event) {
    Joystick *joystick = joysticks_find(app->joysticks, event->which);
    if (!joystick || joystick->age < SWITCH_REPORTED)
        return;
    const bool down = event->type == SDL_JOYBUTTONDOWN;
    if (down || joystick->button == event->button) {
        joystick->button = down ? event->button : -1;
        joystick->held = 0;
    }
    if (down && joystick->mapped_by == MAPPED_BY_NONE && !is_being_set_up(app)) {
        ui_toast(app->ui, TOAST_PROBLEM, label_pad_advice(app, joystick->name).text);
        app->idle = 0;
    }
}

void pad_watch_event(App *app, const SDL_Event *event) {
    if (event->type == SDL_JOYDEVICEADDED || event->type == SDL_CONTROLLERDEVICEADDED ||
        event->type == SDL_JOYDEVICEREMOVED)
        follow_devices(app);
    else if (event->type == SDL_JOYBUTTONDOWN || event->type == SDL_JOYBUTTONUP)
        follow_button(app, &event->jbutton);
}

void pad_watch_announce(App *app, InputResult news) {
    const char number[] = {(char)('1' + input_device_player(&app->input, news.device)), '\0'};
    const bool seated = app->input.seat_count > 1 && number[0] != '0';
    const char *plugged = seated ? "pad.back" : "pad.plugged";
    const char *unplugged = seated ? "pad.lost" : "pad.unplugged";
    ui_toast(app->ui, TOAST_NOTE,
             TR_WITH(app->language, news.plugged ? plugged : unplugged, number).text);
}

void pad_watch_update(App *app, float seconds) {
    for (int i = 0; i < app->joysticks->plugged.count; i++) {
        Joystick *joystick = &app->joysticks->plugged.items[i];
        const bool scrolls = app->menu_input.held.type != SOURCE_NONE;
        joystick->age += seconds;
        joystick->held += seconds;
        if (app_top(app)->type->full_view || is_being_set_up(app) || scrolls ||
            stack_is_changing(&app->screens))
            joystick->button = -1;
        if (joystick->button >= 0 &&
            joystick->held >= (joystick->mapped_by == MAPPED_BY_NONE ? UNMAPPED_HOLD : MAPPED_HOLD))
            app->routes.open_pad_setup(app, joystick->id);
    }
}
