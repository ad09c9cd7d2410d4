#include "app/transfer/delivery.h"

#include "app/file_kind.h"
#include "app/level_pack.h"
#include "base/os/file_tree.h"
#include "base/os/keep_beside.h"
#include "content/pack/installed.h"
#include "content/pack/level_files.h"
#include "level/tiled/open.h"
#include "replay/library.h"

typedef enum {
    ITEM_IMPORT,
    ITEM_LEVEL,
    ITEM_PACK,
    ITEM_REPLAY,
    ITEM_OTHER, // such as a tileset
    ITEM_KIND_COUNT
} ItemKind;

typedef struct {
    App *app;
    PathList items[ITEM_KIND_COUNT];
    bool alone; // there is one item, not counting the others
    int kept[ITEM_KIND_COUNT];
    char *to_open;
    Diagnostics diagnostics;
} Delivery;

static ItemKind kind_of(const char *path) {
    const FileKind kind = file_kind_of(path);
    return kind == FILE_KIND_SAVED    ? ITEM_IMPORT
           : pack_is_at(path)         ? ITEM_PACK
           : kind == FILE_KIND_REPLAY ? ITEM_REPLAY
           : file_is_level(path)      ? ITEM_LEVEL
                                      : ITEM_OTHER;
}

static void sort_folder(Delivery *delivery, const char *folder) {
    PathList paths = folder_list(folder, "");
    for (int i = 0; i < paths.count; i++) {
        const ItemKind kind = kind_of(paths.items[i]);
        if (kind != ITEM_IMPORT && kind != ITEM_PACK && folder_exists(paths.items[i]))
            sort_folder(delivery, paths.items[i]);
        else
            LIST_PUSH(&delivery->items[kind], string_copy(paths.items[i]));
    }
    path_list_free(&paths);
}

static void offer_to_open(Delivery *delivery, const char *path) {
    if (!delivery->to_open)
        delivery->to_open = string_copy(path);
}

static void tell(const Delivery *delivery, const char *key, const char *value) {
    ui_toast(delivery->app->ui, TOAST_NOTE, TR_WITH(delivery->app->language, key, value).text);
}

static bool convert_map(Delivery *delivery, const char *path, Text *bytes) {
    const GameData *data = &delivery->app->data;
    Diagnostics *diagnostics = &delivery->diagnostics;
    GameData own = {0};
    OpenedLevel opened = {0};
    char *pack = NULL;
    const bool converted =
        level_pack_find(path, &pack, diagnostics) &&
        data_with_pack(&own, data, pack, diagnostics) &&
        file_read(path, TILED_MAX_BYTES, bytes, diagnostics) &&
        tiled_import(&opened, path, text_string(bytes), bytes->length, own.defs,
                     (ImportOptions){.loose = &delivery->items[ITEM_OTHER]}, diagnostics);
    text_clear(bytes);
    text_add(bytes, text_string(&opened.source));
    opened_level_free(&opened);
    data_free(&own);
    free(pack);
    return converted;
}

// A .lvl with errors is kept too, to be mended or to wait for its pack.
static void keep_level(Delivery *delivery, const char *path) {
    Text bytes = {0}, own = {0};
    const char *name = path_name(path);
    text_format(&own, "%s/%.*s.lvl", delivery->app->user_levels, (int)level_stem_length(name),
                name);
    KeptFile kept = {0};
    if (level_path_is_tiled(path)
            ? convert_map(delivery, path, &bytes)
            : file_read(path, LEVEL_MAX_BYTES, &bytes, &delivery->diagnostics))
        kept = keep_beside(own.data, &bytes, &delivery->diagnostics);
    if (kept.how != KEPT_NOT)
        offer_to_open(delivery, kept.path);
    delivery->kept[ITEM_LEVEL] += kept.how >= KEPT_AS_NAMED;
    if (delivery->alone && kept.how >= KEPT_AS_NAMED)
        tell(delivery, kept.how == KEPT_RENAMED ? "drop.renamed" : "drop.level",
             path_name(kept.path));
    free(kept.path);
    text_free(&bytes);
    text_free(&own);
}

// The pack is loaded first, so that a broken version never replaces one that works.
static void keep_pack(Delivery *delivery, const char *path) {
    App *app = delivery->app;
    GameData trial;
    if (!data_with_pack(&trial, &app->data, path, &delivery->diagnostics))
        return;
    char *packs = path_join(app->user_folder, PACKS_FOLDER);
    Installation done = (trial.pack->sealed ? installed_add : installed_add_folder)(
        packs, path, &delivery->diagnostics);
    if (done.outcome != INSTALL_FAILED)
        offer_to_open(delivery, done.path);
    const bool is_new = done.outcome == INSTALL_ADDED || done.outcome == INSTALL_REPLACED;
    delivery->kept[ITEM_PACK] += is_new;
    if (is_new && (delivery->alone || done.outcome == INSTALL_REPLACED))
        tell(delivery, done.outcome == INSTALL_ADDED ? "packs.installed" : "drop.pack_replaced",
             trial.pack->title);
    installation_free(&done);
    data_free(&trial);
    free(packs);
}

// Of several, only one can be watched now, so they go into the list of replays.
static void keep_replay(Delivery *delivery, const char *path) {
    Text bytes = {0}, own = {0};
    ReplaySummary summary;
    text_format(&own, "%s/%s/%s", delivery->app->profile->replay_folder,
                REPLAYS_FOLDERS[REPLAYS_RECENT], path_name(path));
    if (replay_load_summary(path, &summary, &delivery->diagnostics) &&
        file_read(path, REPLAY_MAX_BYTES, &bytes, &delivery->diagnostics)) {
        const KeptFile kept = keep_beside(own.data, &bytes, &delivery->diagnostics);
        delivery->kept[ITEM_REPLAY] += kept.how >= KEPT_AS_NAMED;
        offer_to_open(delivery, path);
        free(kept.path);
    }
    text_free(&bytes);
    text_free(&own);
}

// As on a desktop, a level's text may come under any name.
static void take_stray(Delivery *delivery, const char *path) {
    Diagnostics ignored = {0};
    Level *level = level_load(path, delivery->app->data.defs, &ignored);
    diagnostics_free(&ignored);
    const bool is_part =
        file_kind_of(path) == FILE_KIND_TILESET || tiled_json_of(path) == JSON_PART_OF_MAP;
    delivery->alone = true;
    if (level)
        keep_level(delivery, path);
    else
        ui_toast(delivery->app->ui, TOAST_PROBLEM,
                 TR_WITH(delivery->app->language, is_part ? "drop.needs_map" : "drop.unknown",
                         path_name(path))
                     .text);
    level_free(level);
}

static void tell_counts(const Delivery *delivery) {
    const App *app = delivery->app;
    const int *kept = delivery->kept;
    if (!delivery->alone && kept[ITEM_LEVEL] + kept[ITEM_PACK] + kept[ITEM_REPLAY] > 0)
        ui_toast(app->ui, TOAST_NOTE,
                 TR_WITH(app->language, "drop.several", phrase_number(kept[ITEM_LEVEL]).text,
                         phrase_number(kept[ITEM_PACK]).text, phrase_number(kept[ITEM_REPLAY]).text)
                     .text);
}

// Packs are kept before the levels, which may need them.
static void take_items(Delivery *delivery) {
    const PathList *items = delivery->items;
    for (int i = 0; i < items[ITEM_IMPORT].count; i++)
        if (i == 0)
            offer_to_open(delivery, items[ITEM_IMPORT].items[i]);
        else
            tell(delivery, "drop.one_import", path_name(items[ITEM_IMPORT].items[i]));
    for (int i = 0; i < items[ITEM_PACK].count; i++)
        keep_pack(delivery, items[ITEM_PACK].items[i]);
    for (int i = 0; i < items[ITEM_LEVEL].count; i++)
        keep_level(delivery, items[ITEM_LEVEL].items[i]);
    for (int i = 0; i < items[ITEM_REPLAY].count; i++)
        (delivery->alone ? offer_to_open : keep_replay)(delivery, items[ITEM_REPLAY].items[i]);
    tell_counts(delivery);
}

char *delivery_take(App *app, const char *folder) {
    Delivery delivery = {.app = app};
    if (pack_is_at(folder)) // its files were dropped, and not the folder itself
        LIST_PUSH(&delivery.items[ITEM_PACK], string_copy(folder));
    else
        sort_folder(&delivery, folder);
    int count = 0;
    for (ItemKind kind = 0; kind < ITEM_OTHER; kind++)
        count += delivery.items[kind].count;
    delivery.alone = count == 1;
    if (count > 0)
        take_items(&delivery);
    else if (delivery.items[ITEM_OTHER].count > 0)
        take_stray(&delivery, delivery.items[ITEM_OTHER].items[0]);
    else
        ui_toast(app->ui, TOAST_PROBLEM, app_text(app, "drop.empty"));
    if (!delivery.to_open || !path_under(folder, delivery.to_open))
        file_tree_remove(folder, &delivery.diagnostics);
    app_report(app, &delivery.diagnostics);
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        path_list_free(&delivery.items[kind]);
    return delivery.to_open;
}
