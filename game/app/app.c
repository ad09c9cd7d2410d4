#include "app/app.h"

#include <time.h>

#include "app/screens/screens.h"
#include "app/shell.h"

#define LONGEST_STEP 0.25f // seconds by which a frame may advance an animation
#define STILL_REDRAW 1.0f  // seconds

static bool knows_binding(BindingType type, const char *name) {
    return source_parse(type, name).type != SOURCE_NONE;
}

static void open_profile(App *app) {
    char *folder = SDL_GetPrefPath(NULL, "pushout");
    if (folder) {
        folder[strlen(folder) - 1] = '\0'; // it ends in a separator
        app->user_folder = string_copy(folder);
        app->user_levels = path_join(folder, "levels");
    }
    SDL_free(folder);
    app->profile = profile_open(app->user_folder);
    profile_check_bindings(app->profile, knows_binding);
}

static bool open_window(App *app, const Arguments *arguments) {
    const Settings *settings = &app->profile->settings;
    const bool sized = cli_has(arguments, FLAG_SIZE);
    const WindowOptions options = {.width = sized ? arguments->width : 0,
                                   .height = sized ? arguments->height : 0,
                                   .fullscreen = settings->fullscreen && !sized,
                                   .vsync = settings->vsync};
    Text text = {0};
    const bool opened = window_open(&app->window, options, &text);
    if (opened) {
        text_format(&text, "%s/sprites/ui/icon.svg", app->data.assets);
        window_set_icon(&app->window, text.data);
    } else {
        fprintf(stderr, "pushout: error: %s\n", text_string(&text));
    }
    text_free(&text);
    return opened;
}

static void apply_volumes(App *app) {
    const Settings *settings = &app->profile->settings;
    audio_set_volumes(app->audio, (AudioVolumes){settings->master_volume, settings->music_volume,
                                                 settings->effects_volume});
}

static bool open_view(App *app, Diagnostics *diagnostics) {
    Settings *settings = &app->profile->settings;
    const char *assets = app->data.assets;
    if (!app->window.has_gpu && app->profile->settings_store.text.length == 0)
        settings->look.effects = EFFECTS_LOW;
    app->language =
        language_load(assets, locale_choose(assets, settings->language).text, diagnostics);
    app->canvas = canvas_create(app->window.renderer, assets, diagnostics);
    if (app->language && app->canvas)
        app->scene = scene_create(app->canvas, assets, &settings->look, app->language, diagnostics);
    if (!app->scene)
        return false;
    char *sound = path_join(assets, "sound");
    app->audio = audio_open(sound);
    free(sound);
    apply_volumes(app);
    app->ui = ui_create(app->canvas, app->audio, app->language);
    return true;
}

// What the game can play without.
static void report_lesser_faults(App *app) {
    Diagnostics diagnostics = {0};
    inventory_check(app, &diagnostics);
    app_report(app, &diagnostics);
    if (!app->user_folder)
        ui_toast(app->ui, TOAST_PROBLEM, app_text(app, "app.no_folder"));
}

App *app_create(const Arguments *arguments) {
    App *app = NEW(App);
    Diagnostics diagnostics = {0};
    open_profile(app);
    const bool ready = data_load(&app->data, &diagnostics) && open_window(app, arguments) &&
                       open_view(app, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!ready) {
        app_free(app);
        return NULL;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there is still the keyboard
    input_configure(&app->input, &app->profile->settings);
    live_start(app);
    title_open(app);
    stack_settle(app, 0);
    report_lesser_faults(app);
    return app;
}

void app_free(App *app) {
    if (!app)
        return;
    stack_close_all(app);
    live_stop(app);
    input_close(&app->input);
    ui_free(app->ui);
    if (app->audio)
        audio_close(app->audio);
    if (app->scene)
        scene_free(app->scene);
    if (app->canvas)
        canvas_free(app->canvas);
    window_close(&app->window);
    language_free(app->language);
    profile_close(app->profile);
    data_free(&app->data);
    free(app->user_folder);
    free(app->user_levels);
    free(app);
    SDL_Quit();
}

void app_apply_settings(App *app) {
    const Settings *settings = &app->profile->settings;
    apply_volumes(app);
    input_configure(&app->input, settings);
    window_set_vsync(&app->window, settings->vsync);
    const Label code = locale_choose(app->data.assets, settings->language);
    Diagnostics diagnostics = {0};
    if (strcmp(code.text, language_code(app->language)) != 0)
        language_switch(app->language, app->data.assets, code.text, &diagnostics);
    app_report(app, &diagnostics);
}

void app_report(App *app, Diagnostics *diagnostics) {
    Text problem = {0};
    live_note_problems(&problem, diagnostics);
    if (problem.length > 0) {
        problem.data[strcspn(problem.data, "\n")] = '\0';
        ui_toast(app->ui, TOAST_PROBLEM, problem.data);
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
    }
    text_free(&problem);
}

static void show_notices(App *app) {
    for (Notice notice; profile_next_notice(app->profile, &notice); app->idle = 0) {
        char key[2 * NAME_SIZE];
        snprintf(key, sizeof key, "notice.%s", NOTICE_NAMES[notice.type]);
        const Phrase message = TR_WITH(app->language, key, notice.file, notice.detail);
        fprintf(stderr, "pushout: warning: %s\n", message.text);
        ui_toast(app->ui, TOAST_PROBLEM, message.text);
    }
    const char *problem = audio_take_problem(app->audio);
    if (problem)
        ui_toast(app->ui, TOAST_PROBLEM, problem);
}

static void save_screenshot(App *app) {
    char *folder = path_join(app->user_folder ? app->user_folder : ".", "screenshots");
    char stamp[NAME_SIZE] = "";
    const time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local))
        strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    Text path = {0};
    for (int number = 1; path.length == 0 || file_exists(path.data); number++) {
        text_clear(&path);
        text_format(&path, "%s/%s-%d.png", folder, stamp, number);
    }
    Diagnostics diagnostics = {0};
    if (folder_make(folder, &diagnostics) &&
        canvas_save_png(app->canvas, path.data, &diagnostics)) {
        sounds_play_ui(app->audio, UI_SOUND_SHUTTER);
        ui_toast(app->ui, TOAST_NOTE, TR_WITH(app->language, "app.screenshot", path.data).text);
    }
    app_report(app, &diagnostics);
    text_free(&path);
    free(folder);
}

static void follow_text_field(const App *app) {
    if (ui_is_typing(app->ui) && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!ui_is_typing(app->ui) && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static void draw_frame(App *app, float seconds) {
    app->undrawn = 0;
    app->hide_cursor = app->input.last_device != DEVICE_KEYBOARD;
    canvas_begin(app->canvas, UI_INK);
    stack_draw(app, seconds);
    live_draw_problems(app);
    if (app->wants_screenshot)
        save_screenshot(app);
    app->wants_screenshot = false;
    if (ui_draw_toasts(app->ui, seconds) && app->pace == PACE_STILL)
        app->pace = PACE_MENU;
    canvas_end(app->canvas);
    SDL_RenderPresent(app->window.renderer);
    SDL_ShowCursor(app->hide_cursor ? SDL_DISABLE : SDL_ENABLE);
    follow_text_field(app);
}

bool app_frame(App *app, double seconds) {
    app->seconds = seconds;
    const float step = min_float((float)seconds, LONGEST_STEP);
    app->idle += step;
    app->undrawn += step;
    stack_settle(app, step);
    if (app->quit)
        return false;
    events_pump(app);
    live_update(app, seconds);
    show_notices(app);
    audio_update(app->audio);
    stack_settle(app, 0);
    if (window_is_hidden(&app->window))
        app->pace = PACE_STILL;
    if (!app->quit && (app->pace != PACE_STILL || app->idle == 0 || app->undrawn > STILL_REDRAW))
        draw_frame(app, step);
    return !app->quit;
}

static double wall_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void run_frames(App *app) {
    for (double last = wall_seconds();;) {
        const double start = wall_seconds();
        const clock_t cpu_start = clock();
        if (!app_frame(app, start - last))
            return;
        last = start;
        const FrameCost cost = {wall_seconds() - start,
                                (double)(clock() - cpu_start) / CLOCKS_PER_SEC,
                                window_refresh_rate(&app->window), app->profile->settings.vsync};
        const int rest = (int)(clock_rest(app->pace, cost) * 1000);
        if (app->pace == PACE_STILL)
            SDL_WaitEventTimeout(NULL, rest);
        else if (rest > 0)
            SDL_Delay((Uint32)rest);
    }
}

Status app_run(const Arguments *arguments, bool (*open)(App *app, const Arguments *arguments)) {
    App *app = app_create(arguments);
    const bool opened = app && open(app, arguments);
    if (opened)
        run_frames(app);
    app_free(app);
    return opened ? STATUS_OK : STATUS_FAILED;
}
