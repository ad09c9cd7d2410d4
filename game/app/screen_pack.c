#include "app/screen_pack.h"

#include "app/level_pack.h"
#include "app/screen_stack.h"
#include "app/use_pack.h"

static bool is_in_force(const App *app, const char *root) {
    const Pack *pack = app->data.pack;
    return root ? !pack->shipped && strcmp(pack->root, root) == 0 : pack->shipped;
}

void screen_remember_pack(const App *app, Screen *screen) {
    if (is_in_force(app, screen->pack_root))
        return;
    free(screen->pack_root);
    screen->pack_root = app->data.pack->shipped ? NULL : string_copy(app->data.pack->root);
}

bool screen_restore_pack(App *app, const Screen *screen) {
    return is_in_force(app, screen->pack_root) || app_use_pack(app, screen->pack_root);
}

bool app_use_level_pack(App *app, const char *level) {
    Diagnostics diagnostics = {0};
    char *pack = NULL;
    const bool used = level_pack_find(level, &pack, &diagnostics) &&
                      (is_in_force(app, pack) || app_try_pack(app, pack, &diagnostics));
    app_report(app, &diagnostics);
    free(pack);
    return used;
}

bool app_undo_pack(App *app) {
    screen_restore_pack(app, app_top(app));
    return false;
}
