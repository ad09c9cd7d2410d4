#include "app/editor/range/range_screen.h"

#include "app/editor/bars.h"
#include "app/editor/range/actions.h"
#include "app/editor/range/bars.h"
#include "app/editor/range/files.h"
#include "app/editor/range/show.h"
#include "app/editor/range/text_panel.h"
#include "app/screen_stack.h"

#define TEXT_PANEL_WIDTH 534.0f
#define READINGS_HEIGHT 32.0f

static void run_frame(App *app, Screen *base, float seconds) {
    RangeScreen *range = (RangeScreen *)base;
    const Aabb all = ui_screen(app->ui);
    const float top = all.min.y + TOP_BAR_HEIGHT;
    const Aabb view = {{all.min.x, top + READINGS_HEIGHT},
                       {all.max.x - TEXT_PANEL_WIDTH, all.max.y - RANGE_CONTROLS_HEIGHT}};
    range_files_update(range, seconds);
    show_run(range, view);
    range_run_text_panel(range, (Aabb){{view.max.x, top}, all.max});
    show_run_overlay(range, view);
    show_draw_readings(range, (Aabb){{all.min.x, top}, {view.max.x, view.min.y}});
    range_run_controls(range, (Aabb){{all.min.x, view.max.y}, {view.max.x, all.max.y}});
    range_run_top_bar(range, (Aabb){all.min, {all.max.x, top}});
    if (range->question != RANGE_ASK_NOTHING)
        range_ask(range);
    else if (ui_back(app->ui))
        range_go(range, RANGE_LEAVE);
}

// The ship reads the devices for itself, so this only keeps its keys from the widgets.
static bool handle_event_in_flight(RangeScreen *range, const SDL_Event *event, InputResult news) {
    const unsigned global = CONTROL_BIT(CONTROL_FULLSCREEN) | CONTROL_BIT(CONTROL_SCREENSHOT);
    if (source_equal(news.pressed, source_key(SDL_SCANCODE_ESCAPE)) ||
        (news.controls & CONTROL_BIT(CONTROL_PAUSE)) ||
        source_equal(news.pressed, (Source){SOURCE_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START, 0})) {
        range->piloting = false;
        return true;
    }
    if (news.pressed.type == SOURCE_MOUSE || (news.controls & global))
        return false;
    return event->type == SDL_KEYDOWN || news.pressed.type != SOURCE_NONE;
}

static bool handle_event(App *app, Screen *base, const SDL_Event *event, InputResult news) {
    RangeScreen *range = (RangeScreen *)base;
    (void)app;
    range->closing = event->type == SDL_QUIT;
    if (range->question != RANGE_ASK_NOTHING)
        return false;
    return text_box_event(range->box, event) ||
           (event->type == SDL_KEYDOWN && range_handle_key(range, &event->key, news)) ||
           (range->piloting && handle_event_in_flight(range, event, news));
}

static bool may_leave(App *app, Screen *base) {
    RangeScreen *range = (RangeScreen *)base;
    (void)app;
    if (!range_has_unsaved_text(range))
        return true;
    range_go(range, range->closing ? RANGE_QUIT : RANGE_LEAVE);
    return false;
}

// The text has no draft.
static bool keep(App *app, Screen *base) {
    (void)app;
    return !range_has_unsaved_text((RangeScreen *)base);
}

static void close_range(App *app, Screen *base) {
    RangeScreen *range = (RangeScreen *)base;
    (void)app;
    range_files_close(range);
    range_world_free(range->room);
    defs_free(range->defs);
    inspector_free(range->inspector);
}

static const ScreenType RANGE = {.name = "range",
                                 .full_view = true,
                                 .event = handle_event,
                                 .frame = run_frame,
                                 .may_leave = may_leave,
                                 .keep = keep,
                                 .close = close_range};

bool range_open(EditorScreen *editor_screen, const char *enemy) {
    App *app = editor_screen->app;
    const Level *level = editor_screen->editor->parsed->level;
    RangeScreen *range = NEW(RangeScreen);
    range->app = app;
    range->owner = editor_screen;
    range->inspector = inspector_create();
    range->setup.difficulty = app->profile->settings.difficulty;
    string_set(range->setup.theme, sizeof range->setup.theme,
               level->defs->themes[level->theme].name);
    string_set(range->setup.enemy, sizeof range->setup.enemy, enemy);
    Diagnostics diagnostics = {0};
    const bool opened = range_files_open(range, enemy, &diagnostics);
    app_report(app, &diagnostics);
    if (opened) {
        app_push(app, &range->base, &RANGE);
    } else {
        close_range(app, &range->base);
        free(range);
    }
    return opened;
}
