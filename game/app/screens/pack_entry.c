#include "app/screens/pack_entry.h"

#include "app/screen_pack.h"
#include "app/screens/campaign.h"
#include "app/use_pack.h"
#include "app/widgets/labels.h"
#include "content/pack/installed.h"

bool pack_entry_open_menu(App *app) {
    const Pack *pack = app->data.pack;
    if (pack->campaign.levels.count == 0) {
        Diagnostics diagnostics = {0};
        diagnose_error(&diagnostics, (Place){.path = pack->root},
                       "this pack has no levels to play: a level that names it can use it");
        app_report(app, &diagnostics);
        return app_undo_pack(app);
    }
    campaign_open(app);
    return true;
}

static void announce(App *app, const Installation *installation) {
    const char *title = label_campaign_title(app);
    if (installation->outcome == INSTALL_ADDED)
        ui_toast(app->ui, TOAST_NOTE, TR_WITH(app->language, "packs.installed", title).text);
    else if (installation->outcome == INSTALL_REPLACED)
        ui_toast(app->ui, TOAST_NOTE,
                 TR_WITH(app->language, "packs.replaced", title, installation->kept).text);
}

// Installs the pack in force. Returns the path to play it from, which the caller frees.
static char *install(App *app) {
    Diagnostics diagnostics = {0};
    char *folder = path_join(app->user_folder, PACKS_FOLDER);
    Installation installation = installed_add(folder, app->data.pack->root, &diagnostics);
    app_report(app, &diagnostics);
    announce(app, &installation);
    const bool failed = installation.outcome == INSTALL_FAILED;
    char *path = string_copy(failed ? app->data.pack->root : installation.path);
    installation_free(&installation);
    free(folder);
    return path;
}

// The pack is loaded first, so that a broken version never replaces one that works.
bool pack_entry_drop(App *app, const char *path) {
    if (!app_use_pack(app, path))
        return false;
    if (!app->data.pack->sealed || !app->user_folder)
        return pack_entry_open_menu(app);
    char *installed = install(app);
    app_use_pack(app, installed); // if that fails, the dropped file is still in force
    free(installed);
    return pack_entry_open_menu(app);
}
