#include "app/transfer/file_buttons.h"

#include "app/screen_stack.h"
#include "base/os/file_tree.h"

typedef struct {
    Screen screen;
    char *path;
    Phrase title;
} Removal;

UiItem file_button(App *app, Aabb area, const char *name) {
    char sprite[NAME_SIZE];
    snprintf(sprite, sizeof sprite, "ui/%s", name);
    const UiItem item = ui_button_with(app->ui, area, (UiButton){.label = ""});
    ui_sprite(app->ui, sprite, ui_center(area), 26, color_mix(UI_MUTED, UI_TEXT, item.glow));
    return item;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const Removal *removal = (Removal *)screen;
    const int answer =
        ui_dialog(app->ui, (UiDialog){removal->title.text,
                                      app_text(app, "remove.text"),
                                      {app_text(app, "files.remove"), app_text(app, "ui.cancel")},
                                      1});
    Diagnostics diagnostics = {0};
    if (answer == 0)
        file_tree_remove(removal->path, &diagnostics);
    app_report(app, &diagnostics);
    if (answer != UI_UNANSWERED)
        app_pop(app);
}

static void close_removal(App *app, Screen *screen) {
    (void)app;
    free(((Removal *)screen)->path);
}

static const ScreenType REMOVAL = {.name = "remove", .frame = run_frame, .close = close_removal};

void removal_ask(App *app, const char *path, const char *title) {
    Removal *removal = NEW(Removal);
    removal->path = string_copy(path);
    removal->title = TR_WITH(app->language, "remove.title", title);
    app_push(app, &removal->screen, &REMOVAL);
}
