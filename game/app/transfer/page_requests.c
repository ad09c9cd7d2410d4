#include "app/transfer/page_requests.h"

#include "app/screen_stack.h"
#include "app/transfer/delivery.h"
#include "app/transfer/downloads.h"
#include "app/transfer/import_screen.h"
#include "base/os/file_tree.h"
#include "content/pack/contents.h"
#include "level/tiled/import/options.h"

// From here on it is a file that was dropped on the window.
static void deliver(void *context, const char *folder) {
    App *app = context;
    char *path = delivery_take(app, folder);
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = path ? SDL_strdup(path) : NULL}};
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the queue takes the copy
    if (path && SDL_PushEvent(&event) != 1)
        SDL_free(event.drop.file);
    free(path);
    app->idle = 0;
}

// Each folder in it is laid out like the user's. One with an error stays, to be tried again.
static void merge(void *context, const char *folder) {
    App *app = context;
    PathList clashes = folder_list(folder, "");
    for (int i = 0; i < clashes.count; i++) {
        Diagnostics diagnostics = {0};
        UserFiles files;
        Imported imported = {0};
        if (user_files_open(&files, clashes.items[i], &diagnostics))
            imported = import_at_once(app, &files, &diagnostics);
        for (int name = 0; name < imported.renamed.count; name++)
            ui_toast(app->ui, TOAST_NOTE,
                     TR_WITH(app->language, "import.other_tab", imported.renamed.items[name]).text);
        imported_free(&imported);
        user_files_close(&files);
        if (diagnostics.errors == 0)
            file_tree_remove(clashes.items[i], &diagnostics);
        app_report(app, &diagnostics);
    }
    path_list_free(&clashes);
    app->idle = 0;
}

static bool keep(void *context) {
    App *app = context;
    bool safe = true;
    for (int i = app->screens.open.count - 1; i >= 0; i--) {
        Screen *screen = app->screens.open.items[i];
        safe &= !screen->type->keep || screen->type->keep(app, screen);
    }
    return safe;
}

static void export_all(void *context) {
    App *app = context;
    keep(app);
    download_everything(app);
    app->idle = 0;
}

// Closing a screen writes what it has to. The title stays, since a browser may bring the page back.
static void close_screens(void *context) {
    App *app = context;
    keep(app);
    if (app->screens.open.count == 0)
        return;
    app_pop_to(app, app->screens.open.items[0]);
    app->screens.presence = 0;
    stack_settle(app, 0);
}

TransferHooks page_requests(App *app) {
    return (TransferHooks){app, deliver, merge, export_all, keep, close_screens};
}

DropLimits page_drop_limits(void) {
    static const SizeLimit LIMITS[] = {
        {".lvl", LEVEL_MAX_BYTES},         {".tmx", TILED_MAX_BYTES},     {".tmj", TILED_MAX_BYTES},
        {REPLAY_SUFFIX, REPLAY_MAX_BYTES}, {PACK_SUFFIX, PACK_MAX_BYTES}, {".zip", USER_MAX_BYTES},
        {"", PACK_MAX_FILE_BYTES},
    };
    return (DropLimits){LIMITS, COUNT_OF(LIMITS), USER_MAX_BYTES, USER_MAX_FILES};
}
