#include "app/shell/startup.h"

#include "app/chosen_paints.h"
#include "app/locale.h"
#include "app/screen_stack.h"
#include "app/share/side_panel.h"
#include "app/shell/asset_check.h"
#include "app/shell/live_reload.h"
#include "app/shell/pad_watch.h"
#include "base/os/user_folder.h"
#include "platform/pads/joysticks.h"
#include "platform/transfer.h"
#include "profile/career/records.h"

static bool is_valid_binding(BindingType type, const char *name) {
    return source_parse(type, name).type != SOURCE_NONE;
}

static void open_profile(App *app) {
    app->user_folder = user_folder_open();
    if (app->user_folder)
        app->user_levels = path_join(app->user_folder, "levels");
    app->profile = profile_open(app->user_folder);
    profile_check_bindings(app->profile, is_valid_binding);
}

static bool open_window(App *app, const Arguments *arguments, Diagnostics *diagnostics) {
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
        diagnose_error(diagnostics, (Place){0}, "%s", text_string(&text));
    }
    text_free(&text);
    return opened;
}

static bool open_view(App *app, Diagnostics *diagnostics) {
    Settings *settings = &app->profile->settings;
    const SearchPath search = data_search_path(&app->data);
    if (!app->window.has_gpu && app->profile->settings_store.text.length == 0)
        settings->look.effects = EFFECTS_LOW;
    app->language =
        language_load(search, locale_choose(search, settings->language).text, diagnostics);
    app->canvas = canvas_create(app->window.renderer, search, diagnostics);
    if (app->language && app->canvas)
        app->scene = scene_create(app->canvas, search, &settings->look, app->language, diagnostics);
    if (!app->scene)
        return false;
    app->audio = audio_open(search);
    app_apply_volumes(app);
    app->ui = ui_create(app->canvas, app->audio, app->language);
    return true;
}

// Reports missing files and folders that the game can run without.
static void report_nonfatal_problems(App *app) {
    Diagnostics diagnostics = {0};
    asset_check(app, &diagnostics);
    app_report(app, &diagnostics);
    if (!app->user_folder)
        ui_toast(app->ui, TOAST_PROBLEM, app_text(app, "app.no_folder"));
}

App *app_create(const Arguments *arguments, ScreenRoutes routes) {
    App *app = NEW(App);
    Diagnostics diagnostics = {0};
    app->routes = routes;
    open_profile(app);
    const bool ready = data_load(&app->data, &diagnostics) &&
                       open_window(app, arguments, &diagnostics) && open_view(app, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!ready) {
        app_free(app);
        return NULL;
    }
    pad_watch_start(app);
    input_configure(&app->input, &app->profile->settings);
    career_catch_up(&app->profile->save, &app->data.pack->campaign, app->data.defs);
    chosen_paints_apply(app);
    live_start(app);
    report_nonfatal_problems(app);
    return app;
}

void app_free(App *app) {
    if (!app)
        return;
    transfer_stop();
    stack_close_all(app);
    live_stop(app);
    side_panel_free(app->side_panel);
    input_close(&app->input);
    joysticks_free(app->joysticks);
    secrecy_cache_free(&app->map_secrets);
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
