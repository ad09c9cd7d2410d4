#include "app/editor/campaign/opening.h"

#include "app/editor/editor_screen.h"
#include "app/editor/files.h"
#include "app/screen_stack.h"
#include "level/tiled/open.h"
#include "platform/host.h"

static void stop(CampaignScreen *screen) {
    free(screen->opening);
    screen->opening = NULL;
}

// The new editor takes the place of the old one, so that no file is ever open in two.
static void replace_editor(CampaignScreen *screen) {
    app_pop(screen->app);
    app_pop(screen->app);
    editor_open(screen->app, screen->opening);
    stop(screen);
}

static bool can_be_edited(App *app, const char *path) {
    if (level_path_is_tiled(path)) {
        ui_toast(app->ui, TOAST_NOTE,
                 app_text(app, host_is_browser() ? "browser.tiled" : "editor.tiled"));
        return false;
    }
    Diagnostics diagnostics = {0};
    Editor *trial = editor_create(path, app->data.defs, &diagnostics);
    app_report(app, &diagnostics);
    if (trial)
        editor_free(trial);
    return trial != NULL;
}

void opening_start(CampaignScreen *screen, const char *file) {
    if (screen->edited && strcmp(screen->edited, file) == 0) {
        app_pop(screen->app);
        return;
    }
    Text path = {0};
    text_format(&path, "%s/levels/%s", screen->arranger.root, file);
    stop(screen);
    screen->opening = path.data;
    if (!can_be_edited(screen->app, screen->opening))
        stop(screen);
    else if (!editor_is_dirty(screen->editor->editor))
        replace_editor(screen);
}

void opening_ask(CampaignScreen *screen) {
    enum { SAVE, DISCARD, STAY };
    EditorScreen *editor = screen->editor;
    const int answer =
        editor_ask(screen->app, "editor.unsaved.", path_name(editor->editor->path), 3);
    if (answer == SAVE)
        files_save(editor, false);
    if (answer == DISCARD)
        files_drop_draft(editor);
    if (answer == DISCARD || (answer == SAVE && !editor_is_dirty(editor->editor)))
        replace_editor(screen);
    else if (answer == SAVE) // the editor has a question about the file
        app_pop(screen->app);
    if (answer != UI_UNANSWERED)
        stop(screen);
}
