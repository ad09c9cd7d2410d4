#include "app/use_pack.h"

#include "app/locale.h"
#include "app/shell/live_reload.h"

static bool is_in_force(const Pack *pack, const char *path) {
    return path ? !pack->shipped && !pack->sealed && strcmp(pack->root, path) == 0 : pack->shipped;
}

static bool load_art(App *app, const GameData *data, Diagnostics *diagnostics) {
    const SearchPath search = data_search_path(data);
    const Label code = locale_choose(search, app->profile->settings.language);
    return canvas_reload(app->canvas, search, diagnostics) &&
           scene_reload(app->scene, search, diagnostics) &&
           audio_reload(app->audio, search, diagnostics) &&
           language_switch(app->language, search, code.text, diagnostics);
}

bool app_try_pack(App *app, const char *path, Diagnostics *diagnostics) {
    if (is_in_force(app->data.pack, path))
        return true;
    GameData next;
    if (!data_with_pack(&next, &app->data, path, diagnostics))
        return false;
    if (!load_art(app, &next, diagnostics)) {
        Diagnostics known = {0}; // whatever is wrong with the earlier art is on screen already
        load_art(app, &app->data, &known);
        diagnostics_free(&known);
        data_free(&next);
        return false;
    }
    LIST_PUSH(&app->live.retired, app->data.defs);
    LIST_PUSH(&app->live.retired_packs, app->data.pack);
    app->data.defs = next.defs;
    app->data.pack = next.pack;
    next.defs = NULL;
    next.pack = NULL;
    data_free(&next);
    live_start(app);
    return true;
}

bool app_use_pack(App *app, const char *path) {
    Diagnostics diagnostics = {0};
    const bool used = app_try_pack(app, path, &diagnostics);
    app_report(app, &diagnostics);
    return used;
}
