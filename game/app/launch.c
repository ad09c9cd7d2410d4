#include "app/launch.h"

#include "app/editor/editor_screen.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/screens/pack_entry.h"
#include "app/screens/replay_card.h"
#include "app/screens/title.h"
#include "app/shell/loop.h"
#include "app/shell/startup.h"
#include "app/viewer/viewer_screen.h"

static bool open_dropped_file(App *app, const char *path) {
    if (path_has_suffix(path, REPLAY_SUFFIX))
        return viewer_open(app, path, false);
    if (folder_exists(path) || pack_is_at(path))
        return pack_entry_drop(app, path);
    if (strcmp(path_name(path), PACK_MANIFEST) != 0)
        return play_open_level(app, path);
    char *folder = pack_containing(path);
    const bool opened = pack_entry_drop(app, folder ? folder : path);
    free(folder);
    return opened;
}

App *launch_title(const Arguments *arguments) {
    App *app = app_create(arguments, (ScreenRoutes){open_dropped_file, editor_open,
                                                    play_open_lesson, replay_card_open, NULL});
    if (app) {
        title_open(app);
        stack_settle(app, 0);
    }
    return app;
}

Status launch_run(const Arguments *arguments, bool (*open)(App *app, const Arguments *arguments)) {
    App *app = launch_title(arguments);
    const bool opened = app && open(app, arguments);
    if (opened)
        app_loop(app);
    app_free(app);
    return opened ? STATUS_OK : STATUS_FAILED;
}
