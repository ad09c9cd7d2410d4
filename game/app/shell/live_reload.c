#include "app/shell/live_reload.h"

#include "app/error_summary.h"
#include "view/panels.h"

#define PANEL_WIDTH 900.0f
#define PANEL_TOP 96.0f

static const char *const FOLDERS[ASSET_KIND_COUNT] = {"defs", "sprites", "themes", "lang"};

void live_start(App *app) {
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        PathList folders = search_path_all(data_search_path(&app->data), FOLDERS[kind]);
        watch_free(&app->live.watches[kind]);
        text_clear(&app->live.problems[kind]);
        for (int i = 0; i < folders.count; i++)
            watch_add(&app->live.watches[kind], folders.items[i]);
        path_list_free(&folders);
    }
}

void live_stop(App *app) {
    LiveAssets *live = &app->live;
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        watch_free(&live->watches[kind]);
        text_free(&live->problems[kind]);
    }
    for (int i = 0; i < live->retired.count; i++)
        defs_free(live->retired.items[i]);
    free(live->retired.items);
    for (int i = 0; i < live->retired_packs.count; i++)
        pack_close(live->retired_packs.items[i]);
    free(live->retired_packs.items);
    watch_free(&live->level);
    text_free(&live->level_problem);
}

static void reload_defs(App *app, Diagnostics *diagnostics) {
    Defs *defs = data_read_defs(&app->data, diagnostics);
    if (!defs)
        return;
    LIST_PUSH(&app->live.retired, app->data.defs);
    app->data.defs = defs;
    app->live.level_changed = true;
}

static void reload(App *app, AssetKind kind) {
    Diagnostics diagnostics = {0};
    if (kind == ASSET_DEFS)
        reload_defs(app, &diagnostics);
    if (kind == ASSET_SPRITES)
        canvas_reload(app->canvas, data_search_path(&app->data), &diagnostics);
    if (kind == ASSET_SPRITES || kind == ASSET_THEMES) // rig files are in the sprites folder
        scene_reload(app->scene, data_search_path(&app->data), &diagnostics);
    if (kind == ASSET_LANGUAGE)
        language_switch(app->language, data_search_path(&app->data), language_code(app->language),
                        &diagnostics);
    errors_report(&app->live.problems[kind], &diagnostics);
}

void live_update(App *app, double seconds) {
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++)
        if (watch_changed(&app->live.watches[kind], seconds)) {
            reload(app, (AssetKind)kind);
            app->idle = 0;
        }
    if (watch_changed(&app->live.level, seconds)) {
        app->live.level_changed = true;
        app->idle = 0;
    }
}

// Returns the top of the next panel.
static float draw_problem(App *app, const Text *problem, float top) {
    if (problem->length == 0)
        return top;
    const float left = (canvas_use_screen(app->canvas, 1).x - PANEL_WIDTH) / 2;
    const TextStyle body = {.size = 18, .color = UI_TEXT, .max_width = PANEL_WIDTH - 40};
    const float height = measure_paragraph(app->canvas, problem->data, body) + 60;
    canvas_set_blend(app->canvas, BLEND_NORMAL);
    draw_cut_panel(app->canvas, ui_box(left, top, PANEL_WIDTH, height), 14,
                   color_mix(UI_PANEL, UI_BAD, 0.12f), UI_BAD);
    draw_text(app->canvas, app_text(app, "live.broken"), vec2(left + 20, top + 26),
              (TextStyle){.size = 20, .color = UI_BAD, .bold = true, .max_width = body.max_width});
    draw_paragraph(app->canvas, problem->data, vec2(left + 20, top + 46), body);
    return top + height + UI_GAP;
}

void live_draw_problems(App *app) {
    float top = draw_problem(app, &app->live.level_problem, PANEL_TOP);
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++)
        top = draw_problem(app, &app->live.problems[kind], top);
}
