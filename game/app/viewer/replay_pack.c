#include "app/viewer/replay_pack.h"

#include <string.h>

#include "app/known_packs.h"
#include "app/use_pack.h"

static bool use_installed(App *app, const char *id) {
    InstalledPacks packs = known_packs();
    const InstalledPack *found = installed_find(&packs, id);
    Diagnostics ignored = {0}; // the list of packs says what is wrong with a broken one
    const bool used = found && found->pack && strcmp(found->pack->id, id) == 0 &&
                      app_try_pack(app, found->path, &ignored);
    diagnostics_free(&ignored);
    installed_free(&packs);
    return used;
}

bool replay_pack_use(App *app, const Replay *replay) {
    const char *id = replay->pack.id;
    if (strcmp(app->data.pack->id, id) == 0 || (id[0] && use_installed(app, id)))
        return true;
    app_use_pack(app, NULL);
    return !id[0];
}
