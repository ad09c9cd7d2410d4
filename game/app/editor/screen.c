#include "app/editor/bench.h"
#include "level/tiled/open.h"

#define TOP_HEIGHT 48.0f
#define STATUS_HEIGHT 36.0f
#define PALETTE_WIDTH 216.0f
#define PANEL_WIDTH 300.0f

static void drop_world(Bench *bench) {
    if (bench->world)
        world_free(bench->world);
    bench->world = NULL;
    wiring_free(&bench->wiring);
}

// The map is a real world that never takes a step, so it looks just as it will in play.
static void follow_editor(Bench *bench) {
    App *app = bench->app;
    Editor *editor = bench->editor;
    if (editor->schema->defs != app->data.defs && bench->drag.type == DRAG_NONE) {
        drop_world(bench);
        editor_set_defs(editor, app->data.defs);
        bench->brush = brush_for(editor, schema_find_kind(editor->schema, "wall"));
    }
    if (!bench->world || bench->shown_revision != editor->revision) {
        drop_world(bench);
        editor_tidy(editor);
        const Setup setup = {.seed = 1, .difficulty = DIFFICULTY_HARD, .player_count = 1};
        bench->world = world_create(editor->now->level, editor->schema->defs, &setup);
        bench->wiring = logic_wiring(editor->now->level, editor->schema->defs);
        bench->shown_revision = editor->revision;
        scene_reset(app->scene, bench->world);
        inspector_reset(bench->inspector);
    }
    if (editor->refusal.length > 0)
        ui_toast(app->ui, TOAST_PROBLEM, editor->refusal.data);
    text_clear(&editor->refusal);
    if (bench->drag.type == DRAG_NONE)
        editor_audit(editor);
}

static void draw_map(Bench *bench) {
    App *app = bench->app;
    const Frame frame = scene_draw(app->scene, bench->world,
                                   (SceneView){1, &bench->lens, .inspector = bench->inspector});
    map_draw_marks(bench, &frame);
    map_draw_tools(bench);
    inspector_draw_panels(
        bench->inspector, &frame,
        (InspectorView){.has_pointer = pointer_is_on_map(bench) && bench->drag.type == DRAG_NONE,
                        .pointer = bench->pointer,
                        .no_time_keys = true});
    ui_use_lens(app->ui);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    Bench *bench = (Bench *)screen;
    const Aabb all = ui_screen(app->ui);
    const bool bare = inspector_is_shown(bench->inspector); // it has panels of its own
    const float sides = bare || bench->hide_panels ? 0 : 1;
    const Aabb view = {{all.min.x + sides * PALETTE_WIDTH, all.min.y + TOP_HEIGHT},
                       {all.max.x - sides * PANEL_WIDTH, all.max.y - (bare ? 0 : STATUS_HEIGHT)}};
    const Lens page = canvas_lens(app->canvas);
    bench->viewport = (Aabb){lens_to_pixel(page, view.min), lens_to_pixel(page, view.max)};
    bench->seconds += seconds;
    bench->tip = NULL;
    app->pace = app->idle > 2 ? PACE_STILL : PACE_MENU;

    pointer_flush(bench);
    files_update(bench, seconds);
    follow_editor(bench);
    lens_update(bench, seconds);
    draw_map(bench);
    if (sides > 0) {
        palette_run(bench, (Aabb){{all.min.x, view.min.y}, {view.min.x, view.max.y}});
        panel_run(bench, (Aabb){{view.max.x, view.min.y}, {all.max.x, view.max.y}});
    }
    if (bench->save_typed)
        bench_do(bench, DEED_SAVE);
    bench->save_typed = false;
    bar_top(bench, (Aabb){all.min, {all.max.x, view.min.y}});
    if (!bare)
        bar_status(bench, (Aabb){{all.min.x, view.max.y}, all.max});
    if (bench->show_help)
        bar_help(bench, view);
    if (bench->question != ASK_NOTHING)
        files_ask(bench);
    else if (ui_back(app->ui)) // a pad's; the Escape key is a deed
        files_leave(bench, false);
}

static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputNews news) {
    Bench *bench = (Bench *)screen;
    const bool busy = bench->question != ASK_NOTHING || ui_is_typing(app->ui);
    bench->closing = event->type == SDL_QUIT;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        bench->space_down = false;
        pointer_cancel(bench);
    }
    if ((event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) &&
        event->key.keysym.scancode == SDL_SCANCODE_SPACE)
        bench->space_down = event->type == SDL_KEYDOWN && !busy;
    if (event->type == SDL_KEYDOWN && ui_is_typing(app->ui))
        bench_key_in_field(bench, &event->key);
    if (busy || !bench->world) {
        bench->pointer = app->input.pointer;
        return false;
    }
    return event->type == SDL_KEYDOWN ? bench_key(bench, &event->key, news)
                                      : pointer_event(bench, event);
}

static void resume(App *app, Screen *screen) {
    Bench *bench = (Bench *)screen;
    (void)app;
    bench->space_down = false;
    drop_world(bench);
}

static bool may_leave(App *app, Screen *screen) {
    Bench *bench = (Bench *)screen;
    (void)app;
    pointer_cancel(bench);
    if (!editor_is_dirty(bench->editor))
        return true;
    files_leave(bench, bench->closing);
    bench->closing = false;
    return false;
}

static void close_bench(App *app, Screen *screen) {
    Bench *bench = (Bench *)screen;
    (void)app;
    files_close(bench);
    drop_world(bench);
    editor_free(bench->editor);
    actors_free(bench->actors);
    inspector_free(bench->inspector);
    config_free(&bench->decor);
    free(bench->drag.stroke.items);
}

static const ScreenType EDITOR = {.name = "editor",
                                  .stage = true,
                                  .event = handle_event,
                                  .frame = run_frame,
                                  .resume = resume,
                                  .may_leave = may_leave,
                                  .close = close_bench};

// The same name each time until it is saved, so that its draft is found again.
static void name_new_level(const App *app, Text *path, Diagnostics *diagnostics) {
    const char *folder = app->user_levels ? app->user_levels : ".";
    folder_make(folder, diagnostics);
    for (int number = 1; number == 1 || file_exists(path->data); number++) {
        text_clear(path);
        text_format(path, "%s/level-%d.lvl", folder, number);
    }
}

bool editor_open(App *app, const char *path) {
    Diagnostics diagnostics = {0};
    Text chosen = {0};
    Editor *editor = NULL;
    if (path)
        text_add(&chosen, path);
    else
        name_new_level(app, &chosen, &diagnostics);
    if (level_path_is_tiled(chosen.data))
        diagnose_error(&diagnostics, (Place){.path = chosen.data},
                       "edit this map in Tiled, or turn it into a .lvl with `pushout convert`");
    else
        editor = editor_create(chosen.data, app->data.defs, &diagnostics);
    text_free(&chosen);
    Actors *actors = editor ? actors_create(app->canvas, app->data.assets, &diagnostics) : NULL;
    if (actors) {
        Bench *bench = NEW(Bench);
        *bench = (Bench){.app = app,
                         .editor = editor,
                         .actors = actors,
                         .inspector = inspector_create(),
                         .tool = TOOL_PAINT,
                         .snap = 1,
                         .pointer = app->input.pointer,
                         .brush = brush_for(editor, schema_find_kind(editor->schema, "wall"))};
        bench->screen.page.pointer_only = true;
        char *decor = path_join(app->data.assets, "themes/decor.def");
        config_load(&bench->decor, decor, &diagnostics);
        free(decor);
        files_start(bench);
        app_push(app, &bench->screen, &EDITOR);
    } else if (editor) {
        editor_free(editor);
    }
    app_report(app, &diagnostics);
    return actors != NULL;
}
