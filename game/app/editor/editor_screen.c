#include "app/editor/editor_screen.h"

#include "app/editor/actions.h"
#include "app/editor/bars.h"
#include "app/editor/bot_route.h"
#include "app/editor/drag.h"
#include "app/editor/files.h"
#include "app/editor/map_camera.h"
#include "app/editor/map_labels.h"
#include "app/editor/map_overlay.h"
#include "app/editor/map_overview.h"
#include "app/editor/map_paths.h"
#include "app/editor/palette.h"
#include "app/editor/panel.h"
#include "app/editor/path_tool.h"
#include "app/editor/pointer.h"
#include "app/editor/shortcuts.h"
#include "app/editor/stamp_tool.h"
#include "app/editor/state.h"
#include "app/editor/tool_options.h"
#include "app/editor/tool_preview.h"
#include "app/screen_stack.h"
#include "base/os/heap.h"
#include "level/tiled/open.h"
#include "view/check/script_check.h"

#define STATUS_HEIGHT 36.0f
#define PALETTE_WIDTH 216.0f
#define PANEL_WIDTH 300.0f
#define WATCH_SECONDS 120.0f

static void drop_world(EditorScreen *screen) {
    if (screen->world)
        world_free(screen->world);
    screen->world = NULL;
    screen->editor->shown = NULL;
    wiring_free(&screen->wiring);
    map_labels_free(&screen->labels);
}

void editor_make_room(EditorScreen *screen) {
    if (!level_is_crowded(screen->editor->parsed->level))
        return;
    screen->tip = NULL; // it may be a problem's message
    drop_world(screen);
    editor_trim_retired(screen->editor);
    heap_release_unused();
}

// The map is drawn from a real world that is never stepped, so it looks just as it will in play.
// That of a crowded level gets no goal, which spares it the memory of the goal's solver.
static void create_world(EditorScreen *screen) {
    Editor *editor = screen->editor;
    const Level *level = editor->shown = editor->parsed->level;
    const Setup setup = {.seed = 1, .difficulty = DIFFICULTY_HARD, .player_count = 1};
    const bool crowded = level_is_crowded(level);
    screen->goalless = *level;
    screen->goalless.goal = GOAL_NONE;
    screen->world = world_create(crowded ? &screen->goalless : level, &setup);
    screen->world->progress.exit_open = level->goal == GOAL_EXIT;
    screen->wiring = wiring_create(level, editor->schema->defs);
    screen->shown_revision = editor->revision;
    scene_reset(screen->app->scene, screen->world);
    inspector_reset(screen->inspector);
    if (crowded)
        heap_release_unused();
}

void editor_sync(EditorScreen *screen) {
    App *app = screen->app;
    Editor *editor = screen->editor;
    if (editor->base_defs != app->data.defs && screen->drag.type == DRAG_NONE)
        editor_set_defs(editor, app->data.defs);
    if (!screen->world || screen->shown_revision != editor->revision) {
        drop_world(screen);
        screen->brush = brush_renewed(editor, &screen->brush);
        stamp_tool_sync(screen);
        editor_free_retired(editor);
    }
    if (editor->refusal.length > 0)
        ui_toast(app->ui, TOAST_PROBLEM, editor->refusal.data);
    text_clear(&editor->refusal);
    if (screen->drag.type == DRAG_NONE && !editor->parsed->checked) {
        ParsedLevel *parsed = editor->parsed;
        script_check_blueprint(&parsed->blueprint, &parsed->document, &parsed->problems);
        editor_check(editor);
    }
    if (!screen->world) // after the check, so that the two do not take memory together
        create_world(screen);
}

static void draw_map(EditorScreen *screen) {
    App *app = screen->app;
    const Frame frame =
        map_is_overview(screen)
            ? map_draw_overview(screen)
            : scene_draw(
                  app->scene, screen->world,
                  (SceneView){1, &screen->lens, .inspector = screen->inspector, .shows_all = true});
    map_draw_overlay(screen, &frame);
    tool_preview_draw(screen);
    inspector_draw_panels(
        screen->inspector, &frame,
        (InspectorView){.has_pointer = pointer_is_on_map(screen) && screen->drag.type == DRAG_NONE,
                        .pointer = screen->pointer,
                        .no_time_keys = true});
    ui_use_lens(app->ui);
}

// The followers keep the screen awake for a while after the last input.
static void watch_paths(EditorScreen *screen, float seconds) {
    if (screen->paths_rest || screen->app->idle > WATCH_SECONDS || !map_has_followers(screen))
        return;
    screen->path_seconds += seconds;
    screen->app->pace = PACE_MENU;
}

static void run_frame(App *app, Screen *base, float seconds) {
    EditorScreen *screen = (EditorScreen *)base;
    const Aabb all = ui_screen(app->ui);
    const bool bare = inspector_is_shown(screen->inspector); // it has panels of its own
    const float sides = bare || screen->hide_panels ? 0 : 1;
    const float top = all.min.y + TOP_BAR_HEIGHT;
    const Aabb view = {{all.min.x + sides * PALETTE_WIDTH, top + (bare ? 0 : TOOL_OPTIONS_HEIGHT)},
                       {all.max.x - sides * PANEL_WIDTH, all.max.y - (bare ? 0 : STATUS_HEIGHT)}};
    const Lens page = canvas_lens(app->canvas);
    map_camera_set_viewport(screen,
                            (Aabb){lens_to_pixel(page, view.min), lens_to_pixel(page, view.max)});
    screen->seconds += seconds;
    screen->tip = NULL;
    screen->pointed_enemy[0] = '\0';
    app->pace = app->idle > 2 ? PACE_STILL : PACE_MENU;

    drag_flush(screen);
    if (!ui_is_typing(app->ui))
        files_update(screen, seconds);
    editor_sync(screen);
    map_camera_update(screen, seconds);
    watch_paths(screen, seconds);
    draw_map(screen);
    if (!bare) {
        tool_options_run(screen, (Aabb){{view.min.x, top}, {view.max.x, view.min.y}});
        bot_route_run_card(screen, view);
    }
    if (sides > 0) {
        palette_run(screen, (Aabb){{all.min.x, top}, {view.min.x, view.max.y}});
        panel_run(screen, (Aabb){{view.max.x, top}, {all.max.x, view.max.y}});
    }
    if (screen->save_typed)
        editor_perform(screen, EDITOR_SAVE);
    screen->save_typed = false;
    bar_top(screen, (Aabb){all.min, {all.max.x, top}});
    if (!bare)
        bar_status(screen, (Aabb){{all.min.x, view.max.y}, all.max});
    if (screen->show_help)
        bar_help(screen, view);
    if (screen->question == ASK_REMOVE_STAMP)
        stamp_tool_ask_removal(screen);
    else if (screen->question != ASK_NOTHING)
        files_ask(screen);
    else if (ui_back(app->ui)) // from a pad; the Escape key is EDITOR_CANCEL
        files_leave(screen, false);
}

static bool handle_event(App *app, Screen *base, const SDL_Event *event, InputResult news) {
    EditorScreen *screen = (EditorScreen *)base;
    const bool busy = screen->question != ASK_NOTHING || ui_is_typing(app->ui);
    screen->closing = event->type == SDL_QUIT;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        screen->space_down = false;
        drag_cancel(screen);
    }
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) &&
        event->key.keysym.scancode == SDL_SCANCODE_SPACE)
        screen->space_down = event->type == SDL_KEYDOWN && !busy;
    if (event->type == SDL_KEYDOWN && ui_is_typing(app->ui))
        shortcuts_handle_key_in_field(screen, &event->key);
    if (busy || screen->lens.scale == 0) {
        screen->pointer = app->input.pointer;
        return false;
    }
    editor_trim_retired(screen->editor); // a slow frame gathers many keys
    return event->type == SDL_KEYDOWN ? shortcuts_handle_key(screen, &event->key, news)
                                      : drag_handle_event(screen, event);
}

static void resume(App *app, Screen *base) {
    EditorScreen *screen = (EditorScreen *)base;
    (void)app;
    screen->space_down = false;
    bot_route_describe(screen);
    drop_world(screen);
}

static bool may_leave(App *app, Screen *base) {
    EditorScreen *screen = (EditorScreen *)base;
    (void)app;
    drag_cancel(screen);
    path_tool_finish(screen);
    if (!editor_is_dirty(screen->editor))
        return true;
    files_leave(screen, screen->closing);
    screen->closing = false;
    return false;
}

static bool keep(App *app, Screen *base) {
    EditorScreen *screen = (EditorScreen *)base;
    (void)app;
    drag_flush(screen);
    path_tool_finish(screen);
    return files_secure(screen);
}

static void close_editor(App *app, Screen *base) {
    EditorScreen *screen = (EditorScreen *)base;
    (void)app;
    files_close(screen);
    drop_world(screen);
    stamps_free(&screen->stamps);
    bot_route_free(&screen->bot_route);
    editor_free(screen->editor);
    inspector_free(screen->inspector);
    free(screen->drag.stroke.items);
}

static const ScreenType EDITOR = {.name = "editor",
                                  .full_view = true,
                                  .event = handle_event,
                                  .frame = run_frame,
                                  .resume = resume,
                                  .may_leave = may_leave,
                                  .keep = keep,
                                  .close = close_editor};

bool editor_is_screen(const Screen *screen) {
    return screen->type == &EDITOR;
}

static char *name_new_level(const App *app, Diagnostics *diagnostics) {
    const char *folder = app->user_levels ? app->user_levels : ".";
    folder_make(folder, diagnostics);
    return editor_new_path(folder);
}

bool editor_open(App *app, const char *path) {
    Diagnostics diagnostics = {0};
    char *chosen = path ? string_copy(path) : name_new_level(app, &diagnostics);
    Editor *editor = NULL;
    if (level_path_is_tiled(chosen))
        diagnose_error(&diagnostics, (Place){.path = chosen},
                       "edit this map in Tiled, or turn it into a .lvl with `pushout convert`");
    else
        editor = editor_create(chosen, app->data.defs, &diagnostics);
    free(chosen);
    if (editor) {
        EditorScreen *screen = NEW(EditorScreen);
        *screen =
            (EditorScreen){.app = app,
                           .editor = editor,
                           .inspector = inspector_create(),
                           .tool = TOOL_PAINT,
                           .snap = 1,
                           .pointer = app->input.pointer,
                           .brush = brush_for(editor, schema_find_kind(editor->schema, "wall"))};
        screen->base.page.pointer_only = true;
        palette_count_shipped(screen);
        files_start(screen);
        app_push(app, &screen->base, &EDITOR);
    }
    app_report(app, &diagnostics);
    return editor != NULL;
}
