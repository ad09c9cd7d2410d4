#include "app/shell/events.h"

#include "app/screen_stack.h"
#include "app/shell/leaving.h"
#include "app/shell/pad_watch.h"

static void recover_renderer(App *app) {
    Diagnostics diagnostics = {0};
    canvas_reload(app->canvas, data_search_path(&app->data), &diagnostics);
    app_report(app, &diagnostics);
}

static void handle_system_event(App *app, const SDL_Event *event, InputResult news) {
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)
        app->close_clicked = true;
    else if (event->type == SDL_QUIT)
        leave_by_closing(app);
    else if (event->type == SDL_DROPFILE && event->drop.file)
        leave_for_file(app, event->drop.file);
    else if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET)
        recover_renderer(app);
    else if (news.plugged || news.unplugged)
        pad_watch_announce(app, news);
}

static bool is_alt_enter(const SDL_Event *event, InputResult news) {
    return (source_equal(news.pressed, source_key(SDL_SCANCODE_RETURN)) ||
            source_equal(news.pressed, source_key(SDL_SCANCODE_KP_ENTER))) &&
           (event->key.keysym.mod & KMOD_ALT);
}

static void handle_global_keys(App *app, const SDL_Event *event, InputResult news) {
    if (ui_is_typing(app->ui) &&
        !(event->type == SDL_KEYDOWN && ui_is_function_key(event->key.keysym)))
        return;
    if ((news.controls & CONTROL_BIT(CONTROL_FULLSCREEN)) || is_alt_enter(event, news)) {
        app->profile->settings.fullscreen = !window_is_fullscreen(&app->window);
        window_set_fullscreen(&app->window, app->profile->settings.fullscreen);
        profile_write(app->profile);
    }
    app->wants_screenshot |= (news.controls & CONTROL_BIT(CONTROL_SCREENSHOT)) != 0;
}

// Stick noise inside the dead zone must not stop the game from going idle.
static bool is_user_activity(const SDL_Event *event, InputResult news) {
    const bool from_pad = event->type >= SDL_JOYAXISMOTION && event->type < SDL_FINGERDOWN;
    return !from_pad || news.pressed.type != SOURCE_NONE || news.plugged || news.unplugged;
}

static void handle_event(App *app, const SDL_Event *event, Vec2 density) {
    pad_watch_event(app, event);
    InputResult news = input_handle(&app->input, event, density);
    Screen *top = app_top(app);
    if (!top->type->realtime && menu_input_needs(news.pressed))
        news.controls = 0;
    if (is_user_activity(event, news))
        app->idle = 0;
    audio_handle_event(app->audio, event);
    if (!top->type->event || !top->type->event(app, top, event, news)) {
        handle_global_keys(app, event, news);
        if (!top->type->realtime)
            menu_input_handle(&app->menu_input, &app->input, event, news, ui_is_typing(app->ui));
    }
    handle_system_event(app, event, news);
}

void events_pump(App *app) {
    const Vec2 density = window_density(&app->window);
    SDL_Event event;
    SDL_PumpEvents();
    while (!app->quit && !stack_is_changing(&app->screens) &&
           !menu_input_is_full(&app->menu_input) &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        typing_drop_shortcut_text(&event);
        handle_event(app, &event, density);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
        else if (event.type == SDL_TEXTEDITING_EXT)
            SDL_free(event.editExt.text);
    }
}
