#include "app/share/open_level.h"

#include "app/editor/editor_screen.h"
#include "app/error_summary.h"
#include "app/play/play_screen.h"
#include "app/screen_pack.h"
#include "app/screen_stack.h"
#include "app/share/unpack.h"
#include "editor/saving.h"

typedef struct {
    Screen screen;
    char *why;
    char *path; // of a level that the editor could mend, or NULL
} Refusal;

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const Refusal *refusal = (Refusal *)screen;
    UiDialog dialog = {.title = app_text(app, "share.bad.title"), .text = refusal->why};
    int count = 0;
    if (refusal->path)
        dialog.answers[count++] = app_text(app, "share.bad.edit");
    dialog.answers[count] = app_text(app, "share.close");
    const int answer = ui_dialog(app->ui, dialog);
    if (answer != UI_UNANSWERED)
        app_pop(app);
    if (answer == 0 && refusal->path)
        editor_open(app, refusal->path);
}

static void close_refusal(App *app, Screen *screen) {
    (void)app;
    free(((Refusal *)screen)->why);
    free(((Refusal *)screen)->path);
}

static const ScreenType REFUSAL = {.name = "bad link", .frame = run_frame, .close = close_refusal};

static void refuse(App *app, const char *why, const char *path) {
    fprintf(stderr, "pushout: error: %s\n", why);
    Refusal *refusal = NEW(Refusal);
    refusal->why = string_copy(why);
    refusal->path = path ? string_copy(path) : NULL;
    sounds_play_ui(app->audio, UI_SOUND_DENIED);
    app_push(app, &refusal->screen, &REFUSAL);
}

void open_link_refusal(App *app, const char *why) {
    refuse(app, why, NULL);
}

typedef struct {
    bool editable, has_draft;
} EditorView;

static EditorView try_editor(const App *app, const char *path) {
    Diagnostics ignored = {0};
    Editor *editor = editor_create(path, app->data.defs, &ignored);
    diagnostics_free(&ignored);
    if (!editor)
        return (EditorView){0};
    char *drafts = app->user_folder ? path_join(app->user_folder, "drafts") : NULL;
    Text draft = {0};
    const bool has_draft = drafts && draft_find(editor, drafts, &draft);
    text_free(&draft);
    free(drafts);
    editor_free(editor);
    return (EditorView){true, has_draft};
}

static Text find_errors(const App *app, const char *path) {
    Diagnostics diagnostics = {0};
    Text errors = {0};
    level_free(level_load(path, app->data.defs, &diagnostics));
    errors_summarise(&diagnostics, &errors);
    diagnostics_free(&diagnostics);
    return errors;
}

bool open_level_in_editor(App *app, const char *path) {
    app_use_level_pack(app, path); // without its pack it still opens, so that it can be mended
    return editor_open(app, path) || app_undo_pack(app);
}

bool open_level_at_once(App *app, const char *path) {
    if (!app_use_level_pack(app, path))
        return false;
    Text errors = find_errors(app, path);
    const EditorView view = try_editor(app, path);
    bool opened = true;
    if (view.has_draft || (errors.length > 0 && !unpacked_from_link(app, path)))
        opened = editor_open(app, path);
    else if (errors.length > 0)
        refuse(app, TR_WITH(app->language, "share.bad.level", errors.data).text,
               view.editable ? path : NULL);
    else
        opened = play_open(
            app,
            &(PlayRequest){.state = play_new_run(app, MODE_LEVEL), .path = path, .at_once = true});
    text_free(&errors);
    return opened || app_undo_pack(app);
}
