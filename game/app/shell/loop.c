#include "app/shell/loop.h"

#include <time.h>

#include "app/screen_stack.h"
#include "app/shell/events.h"
#include "app/shell/live_reload.h"
#include "app/shell/pad_watch.h"
#include "app/transfer/downloads.h"
#include "base/os/date.h"
#include "base/os/program.h"
#include "platform/frame_loop.h"
#include "platform/host.h"

#define MAX_STEP 0.25f    // seconds by which a frame may advance an animation
#define STILL_REDRAW 1.0f // seconds

static void show_notices(App *app) {
    for (StoreNotice notice; profile_next_notice(app->profile, &notice); app->idle = 0) {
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
    struct tm local;
    if (date_local(time(NULL), &local))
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
        if (host_is_browser())
            download_and_remove(app, path.data);
        else
            ui_toast(app->ui, TOAST_NOTE, TR_WITH(app->language, "app.screenshot", path.data).text);
    }
    app_report(app, &diagnostics);
    text_free(&path);
    free(folder);
}

static void update_text_input(const App *app) {
    if (ui_is_typing(app->ui))
        typing_go_on(&app->window, ui_caret(app->ui));
    else
        typing_stop();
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
    ui_keep_toasts_above(app->ui, scene_texts_height(app->scene));
    if (ui_draw_toasts(app->ui, seconds) && app->pace == PACE_STILL)
        app->pace = PACE_MENU;
    canvas_end(app->canvas);
    SDL_RenderPresent(app->window.renderer);
    SDL_ShowCursor(app->hide_cursor ? SDL_DISABLE : SDL_ENABLE);
    update_text_input(app);
}

bool app_frame(App *app, double seconds) {
    app->seconds = seconds;
    const float step = min_float((float)seconds, MAX_STEP);
    app->idle += step;
    app->undrawn += step;
    stack_settle(app, step);
    if (app->quit)
        return false;
    app->routes.serve_page(app);
    events_pump(app);
    pad_watch_update(app, step);
    live_update(app, seconds);
    if (!app_top(app)->type->realtime && profile_refresh(app->profile, time(NULL)))
        app->idle = 0;
    show_notices(app);
    audio_update(app->audio);
    stack_settle(app, 0);
    if (window_is_hidden(&app->window))
        app->pace = PACE_STILL;
    if (!app->quit && (app->pace != PACE_STILL || app->idle == 0 || app->undrawn > STILL_REDRAW))
        draw_frame(app, step);
    return !app->quit;
}

typedef struct {
    FrameLoop loop;
    App *app;
    double last_start;
    CpuMeter cpu;
} AppLoop;

static FrameRest run_frame(FrameLoop *loop) {
    AppLoop *own = (AppLoop *)loop;
    App *app = own->app;
    const double start = app_clock();
    if (!app_frame(app, start - own->last_start))
        return (FrameRest){.quit = true};
    own->last_start = start;
    host_show_state(app_top(app)->type->name, language_code(app->language));
    const FrameCost cost = {app_clock() - start,
                            clock_measure_cpu(&own->cpu, program_cpu_seconds()),
                            window_refresh_rate(&app->window), app->profile->settings.vsync};
    return (FrameRest){.pace = app->pace, .seconds = clock_sleep_seconds(app->pace, cost)};
}

void app_loop(App *app) {
    AppLoop *own = NEW(AppLoop);
    *own = (AppLoop){{run_frame}, app, app_clock(), {.total = program_cpu_seconds()}};
    frame_loop_run(&own->loop);
    free(own);
}
