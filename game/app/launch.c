#include "app/launch.h"

#include "app/editor/editor_screen.h"
#include "app/open_file.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/screens/pads/setup_screen.h"
#include "app/screens/replay_card.h"
#include "app/screens/title.h"
#include "app/share/side_talk.h"
#include "app/shell/loop.h"
#include "app/shell/startup.h"
#include "app/transfer/page_requests.h"

static bool has_failed;

static bool open_dropped_file(App *app, const char *path) {
    return open_file(app, path, false);
}

bool launch_has_failed(void) {
    return has_failed;
}

App *launch_title(const Arguments *arguments) {
    App *app =
        app_create(arguments, (ScreenRoutes){open_dropped_file, editor_open, play_open_lesson,
                                             replay_card_open, pad_setup_open, side_talk_serve});
    has_failed = !app;
    if (app) {
        title_open(app);
        stack_settle(app, 0);
        transfer_start(page_requests(app), page_drop_limits());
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
