#include "app/shell/reload_campaign.h"

void reload_campaign_watch(const App *app, FileWatch *watch) {
    const Pack *pack = app->data.pack;
    char *manifest = path_join(pack->root, PACK_MANIFEST);
    watch_add(watch, manifest);
    watch_add(watch, pack->levels);
    free(manifest);
}

void reload_campaign(App *app, Diagnostics *diagnostics) {
    GameData *data = &app->data;
    Pack *pack = data->pack->shipped ? pack_open_shipped(data->assets, data->levels, diagnostics)
                                     : pack_open(data->pack->root, diagnostics);
    if (!pack)
        return;
    LIST_PUSH(&app->live.retired_packs, data->pack);
    data->pack = pack;
}
