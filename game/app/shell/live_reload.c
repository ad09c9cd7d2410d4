#include "app/shell/live_reload.h"

#include "app/error_summary.h"
#include "app/locale.h"
#include "content/looks/theme_files.h"
#include "content/pack/campaign/ships.h"
#include "platform/host.h"
#include "view/check/art_names.h"
#include "view/panels.h"

#define PANEL_WIDTH 900.0f
#define PANEL_TOP 96.0f

// Saved files that are watched for each kind. A campaign without a list takes the files of levels/.
static const char *const WATCHED[ASSET_KIND_COUNT][2] = {
    [ASSET_MANIFEST] = {PACK_MANIFEST, "levels"},
    [ASSET_DEFS] = {"defs", "themes"},
    [ASSET_ART] = {"sprites", "themes/" DECOR_FILE},
    [ASSET_SOUND] = {"sound"},
    [ASSET_LANGUAGE] = {"lang"},
};

// A zip does not change while it is open, and the shipped sounds are too many to watch beside a
// pack's. In a page nobody can change the shipped files.
static void watch_kind(App *app, AssetKind kind) {
    const Pack *pack = app->data.pack;
    FileWatch *watch = &app->live.watches[kind];
    const bool watches_shipped =
        !host_is_browser() && (pack->shipped || (kind != ASSET_MANIFEST && kind != ASSET_SOUND));
    watch_free(watch);
    for (int i = 0; i < COUNT_OF(WATCHED[kind]) && WATCHED[kind][i]; i++) {
        PathList paths = search_path_all(data_search_path(&app->data), WATCHED[kind][i]);
        for (int root = !watches_shipped; root < paths.count - pack->sealed; root++)
            watch_add(watch, paths.items[root]);
        path_list_free(&paths);
    }
    if (kind == ASSET_MANIFEST && pack->shipped &&
        watches_shipped) // its levels lie outside its root
        watch_add(watch, pack->levels);
}

static void check_names(const App *app, Diagnostics *diagnostics) {
    const ArtAtHand art = {app->canvas, scene_decor(app->scene), audio_bank(app->audio),
                           app->data.defs};
    art_names_check_files(art, data_search_path(&app->data), diagnostics);
}

void live_start(App *app) {
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        watch_kind(app, kind);
        text_clear(&app->live.problems[kind]);
    }
    Diagnostics diagnostics = {0};
    check_names(app, &diagnostics);
    errors_summarise(&diagnostics, &app->live.names_problem);
    diagnostics_free(&diagnostics);
}

void live_free_retired(App *app) {
    LiveAssets *live = &app->live;
    while (live->retired.count > 0)
        defs_free(live->retired.items[--live->retired.count]);
    while (live->retired_packs.count > 0)
        pack_close(live->retired_packs.items[--live->retired_packs.count]);
}

void live_stop(App *app) {
    LiveAssets *live = &app->live;
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        watch_free(&live->watches[kind]);
        text_free(&live->problems[kind]);
    }
    live_free_retired(app);
    free(live->retired.items);
    free(live->retired_packs.items);
    watch_free(&live->level);
    text_free(&live->level_problem);
    text_free(&live->names_problem);
    text_free(&live->last_warning);
}

static void reload_defs(App *app, Diagnostics *diagnostics) {
    Defs *defs = data_read_defs(&app->data, diagnostics);
    if (!defs)
        return;
    LIST_PUSH(&app->live.retired, app->data.defs);
    app->data.defs = defs;
    app->live.level_changed = true;
}

static void reload_manifest(App *app, Diagnostics *diagnostics) {
    const GameData *data = &app->data;
    Pack *pack = data->pack->shipped ? pack_open_shipped(data->assets, data->levels, diagnostics)
                                     : pack_open(data->pack->root, diagnostics);
    if (!pack)
        return;
    campaign_check_ships(&pack->campaign, data->defs, diagnostics);
    LIST_PUSH(&app->live.retired_packs, app->data.pack);
    app->data.pack = pack;
}

static void reload_art(App *app, Diagnostics *diagnostics) {
    canvas_reload(app->canvas, data_search_path(&app->data), diagnostics);
    scene_reload(app->scene, data_search_path(&app->data), diagnostics);
}

static void reload_sound(App *app, Diagnostics *diagnostics) {
    audio_reload(app->audio, data_search_path(&app->data), diagnostics);
}

// The language that the player wants may have just come or gone.
static void reload_language(App *app, Diagnostics *diagnostics) {
    const SearchPath search = data_search_path(&app->data);
    language_switch(app->language, search,
                    locale_choose(search, app->profile->settings.language).text, diagnostics);
}

void live_show_warning(App *app, const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *found = &diagnostics->list.items[i];
        if (found->severity != SEVERITY_WARNING)
            continue;
        Text note = {0};
        if (found->path && found->path[0])
            text_format(&note, "%s: ", path_name(found->path));
        text_add(&note, found->message);
        if (strcmp(note.data, text_string(&app->live.last_warning)) != 0)
            ui_toast(app->ui, TOAST_NOTE, note.data);
        text_free(&app->live.last_warning);
        app->live.last_warning = note;
        return;
    }
}

static void reload(App *app, AssetKind kind) {
    static void (*const RELOADS[ASSET_KIND_COUNT])(App *, Diagnostics *) = {
        [ASSET_MANIFEST] = reload_manifest, [ASSET_DEFS] = reload_defs,
        [ASSET_ART] = reload_art,           [ASSET_SOUND] = reload_sound,
        [ASSET_LANGUAGE] = reload_language,
    };
    Diagnostics diagnostics = {0}, of_names = {0};
    RELOADS[kind](app, &diagnostics);
    if (diagnostics.errors == 0 && kind != ASSET_MANIFEST && kind != ASSET_LANGUAGE) {
        check_names(app, &of_names);
        live_show_warning(app, diagnostics.warnings > 0 ? &diagnostics : &of_names);
        errors_report(&app->live.names_problem, &of_names);
    }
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
    float top = PANEL_TOP;
    if (!app->live.box_shown)
        top = draw_problem(app, &app->live.level_problem, top);
    top = draw_problem(app, &app->live.names_problem, top);
    for (int kind = 0; kind < ASSET_KIND_COUNT; kind++)
        top = draw_problem(app, &app->live.problems[kind], top);
}
