#include "app/app.h"

#include "app/chosen_paints.h"
#include "app/error_summary.h"
#include "app/locale.h"

void app_quit(App *app) {
    app->quit = true;
}

void app_apply_volumes(App *app) {
    const Settings *settings = &app->profile->settings;
    audio_set_volumes(app->audio, (AudioVolumes){settings->master_volume, settings->music_volume,
                                                 settings->effects_volume});
}

void app_apply_settings(App *app) {
    const Settings *settings = &app->profile->settings;
    app_apply_volumes(app);
    chosen_paints_apply(app);
    input_configure(&app->input, settings);
    window_set_vsync(&app->window, settings->vsync);
    const Label code = locale_choose(data_search_path(&app->data), settings->language);
    Diagnostics diagnostics = {0};
    if (strcmp(code.text, language_code(app->language)) != 0)
        language_switch(app->language, data_search_path(&app->data), code.text, &diagnostics);
    app_report(app, &diagnostics);
}

double app_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void app_report(App *app, Diagnostics *diagnostics) {
    Text problem = {0};
    errors_report(&problem, diagnostics);
    if (problem.length > 0) {
        problem.data[strcspn(problem.data, "\n")] = '\0';
        ui_toast(app->ui, TOAST_PROBLEM, problem.data);
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
    }
    text_free(&problem);
}
