#include "app/transfer/import_screen.h"

#include "app/error_summary.h"
#include "app/screen_stack.h"
#include "app/use_pack.h"

enum { SHOWN_NAMES = 4 };

typedef struct {
    Screen screen;
    UserFiles files;
    const char *outcome; // the text key of the report's title, or NULL before the import
    Text report;
} ImportScreen;

static void add_line(Text *report, const char *line) {
    text_format(report, "%s%s", report->length > 0 ? "\n" : "", line);
}

static void describe(const App *app, const Imported *imported, Text *report) {
    static const char *const KEYS[IMPORTED_KIND_COUNT] = {"import.saves",   "import.settings",
                                                          "import.levels",  "import.packs",
                                                          "import.replays", "import.others"};
    for (ImportedKind kind = 0; kind < IMPORTED_KIND_COUNT; kind++)
        if (imported->counts[kind] > 0)
            add_line(report,
                     TR_WITH(app->language, KEYS[kind], phrase_number(imported->counts[kind]).text)
                         .text);
    Text names = {0};
    for (int i = 0; i < imported->renamed.count && i <= SHOWN_NAMES; i++)
        text_format(&names, "%s%s", i > 0 ? ", " : "",
                    i < SHOWN_NAMES ? imported->renamed.items[i] : "…");
    if (names.length > 0)
        add_line(report, TR_WITH(app->language, "import.renamed", names.data).text);
    text_free(&names);
}

Imported import_at_once(App *app, const UserFiles *files, Diagnostics *diagnostics) {
    GameData shipped;
    Imported imported = {0};
    if (data_with_pack(&shipped, &app->data, NULL, diagnostics))
        imported = user_import(
            (ImportTarget){app->profile, app->user_folder, &shipped.pack->campaign, shipped.defs},
            files, diagnostics);
    data_free(&shipped);
    app_apply_settings(app);
    return imported;
}

static void import(App *app, ImportScreen *screen) {
    Diagnostics diagnostics = {0};
    Imported imported = import_at_once(app, &screen->files, &diagnostics);
    describe(app, &imported, &screen->report);
    const bool gained = screen->report.length > 0;
    Text problem = {0};
    errors_report(&problem, &diagnostics);
    screen->outcome = problem.length == 0 ? "import.done"
                      : gained            ? "import.part"
                                          : "import.failed";
    if (problem.length > 0 || !gained)
        add_line(&screen->report,
                 problem.length > 0 ? problem.data : app_text(app, "import.nothing_new"));
    text_free(&problem);
    imported_free(&imported);
}

static void run_frame(App *app, Screen *base, float seconds) {
    (void)seconds;
    ImportScreen *screen = (ImportScreen *)base;
    if (screen->outcome) {
        const UiDialog report = {
            app_text(app, screen->outcome), screen->report.data, {app_text(app, "import.ok")}, 0};
        if (ui_dialog(app->ui, report) != UI_UNANSWERED)
            app_pop(app);
        return;
    }
    const Phrase title = TR_WITH(app->language, "import.title", path_name(screen->files.path));
    const int answer =
        ui_dialog(app->ui, (UiDialog){title.text,
                                      app_text(app, "import.text"),
                                      {app_text(app, "import.yes"), app_text(app, "ui.cancel")},
                                      0});
    if (answer == 0)
        import(app, screen);
    else if (answer != UI_UNANSWERED)
        app_pop(app);
}

static void close_import(App *app, Screen *base) {
    (void)app;
    user_files_close(&((ImportScreen *)base)->files);
    text_free(&((ImportScreen *)base)->report);
}

static const ScreenType IMPORT = {.name = "import", .frame = run_frame, .close = close_import};

bool import_screen_open(App *app, const char *path) {
    if (!app->user_folder) {
        ui_toast(app->ui, TOAST_PROBLEM, app_text(app, "app.no_folder"));
        return false;
    }
    Diagnostics diagnostics = {0};
    UserFiles files;
    const bool opened = user_files_open(&files, path, &diagnostics) && app_use_pack(app, NULL);
    app_report(app, &diagnostics);
    if (!opened) {
        user_files_close(&files);
        return false;
    }
    ImportScreen *screen = NEW(ImportScreen);
    screen->files = files;
    app_push(app, &screen->screen, &IMPORT);
    return true;
}
