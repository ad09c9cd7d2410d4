#include "app/editor/files.h"

#include "app/custom_copy.h"
#include "app/editor/labels.h"
#include "app/play/level_start.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/share/unpack.h"
#include "base/os/keep_beside.h"
#include "platform/host.h"

#define DRAFT_EVERY 0.5f // seconds

static void watch_file(EditorScreen *screen) {
    watch_free(&screen->watch);
    screen->watch = watch_start(screen->editor->path);
}

static Hash draft_stamp(const EditorScreen *screen) {
    char *path = draft_path(screen->editor->path, screen->drafts);
    const Hash stamp = file_info(path).stamp;
    free(path);
    return stamp;
}

// Another copy of the game may be editing this file too. Its draft becomes a custom level before
// this editor replaces or removes it.
static void rescue_other_draft(EditorScreen *screen) {
    App *app = screen->app;
    Text bytes = {0};
    if (draft_stamp(screen) != screen->draft_stamp &&
        draft_find(screen->editor, screen->drafts, &bytes)) {
        Diagnostics diagnostics = {0};
        char *path = path_join(app->user_levels, "draft.lvl");
        const KeptFile kept = keep_beside(path, &bytes, &diagnostics);
        if (kept.how >= KEPT_AS_NAMED)
            ui_toast(app->ui, TOAST_NOTE,
                     TR_WITH(app->language, "editor.other_draft", path_name(kept.path)).text);
        app_report(app, &diagnostics);
        free(kept.path);
        free(path);
    }
    text_free(&bytes);
}

void files_start(EditorScreen *screen) {
    watch_file(screen);
    files_explain_sealed_pack(screen);
    if (!screen->app->user_folder)
        return;
    screen->drafts = path_join(screen->app->user_folder, "drafts");
    screen->draft_stamp = draft_stamp(screen);
    if (draft_find(screen->editor, screen->drafts, &screen->found_draft))
        screen->question = ASK_DRAFT;
}

// A draft that was found is left alone until its question is answered.
void files_keep_draft(EditorScreen *screen) {
    if (!screen->drafts || screen->drafted_revision == screen->editor->revision ||
        screen->question == ASK_DRAFT)
        return;
    Diagnostics diagnostics = {0};
    rescue_other_draft(screen);
    const bool failed = !draft_keep(screen->editor, screen->drafts, &diagnostics);
    screen->draft_stamp = draft_stamp(screen);
    if (failed && !screen->draft_failed)
        ui_toast(screen->app->ui, TOAST_PROBLEM, editor_text(screen, "editor.no_draft"));
    screen->draft_failed = failed;
    screen->drafted_revision = screen->editor->revision;
    screen->until_draft = DRAFT_EVERY;
    diagnostics_free(&diagnostics);
}

bool files_secure(EditorScreen *screen) {
    if (!editor_is_dirty(screen->editor))
        return true;
    if (screen->drafts && (screen->draft_failed || draft_stamp(screen) != screen->draft_stamp))
        screen->drafted_revision = -1;
    files_keep_draft(screen);
    return screen->drafts && !screen->draft_failed;
}

void files_drop_draft(EditorScreen *screen) {
    if (screen->drafts) {
        rescue_other_draft(screen);
        draft_drop(screen->editor, screen->drafts);
    }
    screen->draft_stamp = 0;
    screen->drafted_revision = screen->editor->revision;
}

static void reload(EditorScreen *screen) {
    Diagnostics diagnostics = {0};
    if (editor_reload(screen->editor, &diagnostics))
        ui_toast(screen->app->ui, TOAST_NOTE, editor_text(screen, "editor.reloaded"));
    app_report(screen->app, &diagnostics);
}

// Another copy of the game may have been offered this draft, and have discarded it.
static void notice_removed_draft(EditorScreen *screen) {
    screen->until_draft = 0;
    if (screen->drafts && screen->draft_stamp != 0 && draft_stamp(screen) == 0)
        screen->drafted_revision = -1;
}

void files_update(EditorScreen *screen, float seconds) {
    screen->until_draft -= seconds;
    if (screen->until_draft <= -DRAFT_EVERY)
        notice_removed_draft(screen);
    if (screen->until_draft <= 0)
        files_keep_draft(screen);
    if (screen->drag.type != DRAG_NONE || screen->question != ASK_NOTHING ||
        !watch_changed(&screen->watch, max_float((float)screen->app->seconds, seconds)) ||
        !editor_is_outdated(screen->editor))
        return;
    if (editor_is_dirty(screen->editor))
        ui_toast(screen->app->ui, TOAST_PROBLEM, editor_text(screen, "editor.changed_outside"));
    else
        reload(screen);
}

static void finish_leaving(EditorScreen *screen) {
    if (screen->quitting)
        app_quit(screen->app);
    else
        app_pop(screen->app);
}

static bool lies_in(const char *path, const char *folder) {
    Text own = {0};
    text_format(&own, "%.*s.", (int)(path_name(path) - path), path);
    char *inner = file_real_path(own.data), *outer = file_real_path(folder);
    const bool inside = inner && outer && (strcmp(inner, outer) == 0 || path_under(outer, inner));
    free(inner);
    free(outer);
    text_free(&own);
    return inside;
}

// Whether the user's own folder is an alternative, as it is for a read-only installed level.
static bool has_other_folder(const EditorScreen *screen) {
    const char *custom = screen->app->user_levels;
    return custom && !lies_in(screen->editor->path, custom);
}

bool files_lie_in(const EditorScreen *screen, const char *folder) {
    return lies_in(screen->editor->path, folder);
}

// A browser stores only the user's folder.
static bool would_not_last(const App *app, const char *path) {
    return host_is_browser() && !path_under(app->user_folder, path);
}

bool files_pack_is_fixed(const App *app) {
    return app->data.pack->sealed || would_not_last(app, app->data.pack->root);
}

static bool is_in_sealed_pack(const EditorScreen *screen) {
    const Pack *pack = screen->app->data.pack;
    return pack->sealed && string_starts_with(screen->editor->path, pack->root);
}

bool files_are_the_users(const EditorScreen *screen) {
    const GameData *data = &screen->app->data;
    return !unpacked_from_link(screen->app, screen->editor->path) &&
           !lies_in(screen->editor->path, data->levels) &&
           !lies_in(screen->editor->path, data->assets) && !is_in_sealed_pack(screen);
}

void files_explain_sealed_pack(EditorScreen *screen) {
    const App *app = screen->app;
    if (is_in_sealed_pack(screen))
        ui_toast(app->ui, TOAST_PROBLEM,
                 TR_WITH(app->language, host_is_browser() ? "browser.sealed" : "editor.sealed",
                         path_name(app->data.pack->root))
                     .text);
}

// A link's file does not last, so its level is saved as a new custom level. False after an error.
static bool move_out_of_links(EditorScreen *screen) {
    App *app = screen->app;
    char name[NAME_SIZE];
    unpacked_name(screen->editor->path, name);
    char *path = custom_copy_path(app, name);
    Diagnostics diagnostics = {0};
    const Text *bytes = &screen->editor->bytes;
    const bool moved = path && file_write(path, text_string(bytes), bytes->length, &diagnostics);
    for (int i = 0; moved && i < app->screens.open.count; i++)
        if (play_is_screen(app->screens.open.items[i]))
            play_follow_copy(app, (Play *)app->screens.open.items[i], path);
    if (moved)
        files_rename(screen, app->user_levels, path_name(path));
    app_report(app, &diagnostics);
    free(path);
    return moved;
}

void files_save(EditorScreen *screen, bool overwrite) {
    const bool linked = unpacked_from_link(screen->app, screen->editor->path);
    if (linked && !move_out_of_links(screen)) {
        screen->leaving = false;
        return;
    }
    if (is_in_sealed_pack(screen) || would_not_last(screen->app, screen->editor->path)) {
        files_explain_sealed_pack(screen);
        screen->question = has_other_folder(screen) ? ASK_ELSEWHERE : ASK_NOTHING;
        screen->leaving &= screen->question != ASK_NOTHING;
        return;
    }
    Diagnostics diagnostics = {0};
    const SaveResult result = editor_save(screen->editor, overwrite, &diagnostics);
    app_report(screen->app, &diagnostics);
    screen->question = result == SAVE_CONFLICT                             ? ASK_CONFLICT
                       : result == SAVE_FAILED && has_other_folder(screen) ? ASK_ELSEWHERE
                                                                           : ASK_NOTHING;
    screen->leaving &= result == SAVE_DONE || screen->question != ASK_NOTHING;
    if (result != SAVE_DONE)
        return;
    files_drop_draft(screen);
    watch_file(screen);
    ui_toast(screen->app->ui, TOAST_NOTE,
             TR_WITH(screen->app->language, linked ? "share.kept" : "editor.saved",
                     path_name(screen->editor->path))
                 .text);
    if (screen->leaving)
        finish_leaving(screen);
}

void files_leave(EditorScreen *screen, bool quit) {
    screen->quitting = quit;
    screen->leaving = true;
    if (editor_is_dirty(screen->editor))
        screen->question = screen->question == ASK_DRAFT ? ASK_DRAFT : ASK_UNSAVED;
    else
        finish_leaving(screen);
}

int editor_ask(App *app, const char *topic, const char *subject, int count) {
    Phrase texts[2 + UI_MAX_ANSWERS];
    const char *const parts[] = {"title", "text", "1", "2", "3"};
    UiDialog dialog = {.title = texts[0].text, .text = texts[1].text, .safe_answer = count - 1};
    for (int i = 0; i < 2 + count; i++) {
        char key[2 * NAME_SIZE];
        snprintf(key, sizeof key, "%s%s", topic, parts[i]);
        texts[i] = TR_WITH(app->language, key, subject);
        if (i >= 2)
            dialog.answers[i - 2] = texts[i].text;
    }
    return ui_dialog(app->ui, dialog);
}

static int ask(EditorScreen *screen, const char *topic, int count) {
    const int answer = editor_ask(screen->app, topic, path_name(screen->editor->path), count);
    if (answer != UI_UNANSWERED)
        screen->question = ASK_NOTHING;
    return answer;
}

static void ask_about_unsaved(EditorScreen *screen) {
    enum { SAVE, DISCARD, STAY };
    const int answer = ask(screen, "editor.unsaved.", 3);
    screen->leaving &= answer != STAY;
    if (answer == SAVE)
        files_save(screen, false);
    if (answer == DISCARD) {
        files_drop_draft(screen);
        finish_leaving(screen);
    }
}

static void ask_about_conflict(EditorScreen *screen) {
    enum { OVERWRITE, LOAD, STAY };
    const int answer = ask(screen, "editor.conflict.", 3);
    screen->leaving &= answer != STAY && answer != LOAD;
    if (answer == OVERWRITE)
        files_save(screen, true);
    if (answer == LOAD)
        reload(screen);
}

// Outside its pack's folder, a level finds the pack only by name.
static void name_the_pack(EditorScreen *screen) {
    const Pack *pack = screen->app->data.pack;
    ParsedLevel *parsed = screen->editor->parsed;
    if (pack->shipped || parsed->blueprint.header[HEADER_PACK].given)
        return;
    edit_header(&parsed->document, &parsed->blueprint, HEADER_PACK, &(Setting){.text = pack->id});
    editor_commit(screen->editor);
}

static void ask_about_elsewhere(EditorScreen *screen) {
    enum { MOVE, STAY };
    const int answer = ask(screen, "editor.elsewhere.", 2);
    screen->leaving &= answer != STAY;
    if (answer != MOVE)
        return;
    Diagnostics diagnostics = {0};
    folder_make(screen->app->user_levels, &diagnostics);
    app_report(screen->app, &diagnostics);
    name_the_pack(screen);
    files_rename(screen, screen->app->user_levels, path_name(screen->editor->path));
    files_save(screen, false);
}

static void ask_about_draft(EditorScreen *screen) {
    enum { DISCARD, RECOVER };
    const int answer = ask(screen, "editor.draft.", 2);
    if (answer == DISCARD)
        files_drop_draft(screen);
    if (answer == RECOVER && draft_recover(screen->editor, screen->drafts, &screen->found_draft))
        screen->lens.scale = 0;
}

void files_ask(EditorScreen *screen) {
    if (screen->question == ASK_UNSAVED)
        ask_about_unsaved(screen);
    else if (screen->question == ASK_CONFLICT)
        ask_about_conflict(screen);
    else if (screen->question == ASK_ELSEWHERE)
        ask_about_elsewhere(screen);
    else
        ask_about_draft(screen);
}

void files_close(EditorScreen *screen) {
    files_keep_draft(screen);
    watch_free(&screen->watch);
    text_free(&screen->found_draft);
    free(screen->drafts);
}

void files_rename(EditorScreen *screen, const char *folder, const char *name) {
    files_drop_draft(screen);
    editor_rename(screen->editor, folder, name);
    screen->drafted_revision = -1;
    watch_file(screen);
}
