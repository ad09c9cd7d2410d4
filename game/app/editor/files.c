// Saving, drafts, changes from outside, and the questions that keep work from being lost.
#include "app/editor/bench.h"

#define DRAFT_EVERY 0.5f // seconds

static void watch_file(Bench *bench) {
    watch_free(&bench->watch);
    bench->watch = watch_start(bench->editor->path);
}

void files_start(Bench *bench) {
    watch_file(bench);
    if (!bench->app->user_folder)
        return;
    bench->drafts = path_join(bench->app->user_folder, "drafts");
    if (draft_find(bench->editor, bench->drafts, &bench->found_draft))
        bench->question = ASK_DRAFT;
}

// A draft that was found is left alone until its question is answered.
void files_keep_draft(Bench *bench) {
    if (!bench->drafts || bench->drafted_revision == bench->editor->revision ||
        bench->question == ASK_DRAFT)
        return;
    Diagnostics diagnostics = {0};
    const bool failed = !draft_keep(bench->editor, bench->drafts, &diagnostics);
    if (failed && !bench->draft_failed)
        ui_toast(bench->app->ui, TOAST_PROBLEM, bench_text(bench, "editor.no_draft"));
    bench->draft_failed = failed;
    bench->drafted_revision = bench->editor->revision;
    bench->until_draft = DRAFT_EVERY;
    diagnostics_free(&diagnostics);
}

static void drop_draft(Bench *bench) {
    if (bench->drafts)
        draft_drop(bench->editor, bench->drafts);
    bench->drafted_revision = bench->editor->revision;
}

static void reload(Bench *bench) {
    Diagnostics diagnostics = {0};
    if (editor_reload(bench->editor, &diagnostics))
        ui_toast(bench->app->ui, TOAST_NOTE, bench_text(bench, "editor.reloaded"));
    app_report(bench->app, &diagnostics);
}

void files_update(Bench *bench, float seconds) {
    bench->until_draft -= seconds;
    if (bench->until_draft <= 0)
        files_keep_draft(bench);
    if (bench->drag.type != DRAG_NONE || bench->question != ASK_NOTHING ||
        ui_is_typing(bench->app->ui) ||
        !watch_changed(&bench->watch, max_float((float)bench->app->seconds, seconds)) ||
        !editor_is_outdated(bench->editor))
        return;
    if (editor_is_dirty(bench->editor))
        ui_toast(bench->app->ui, TOAST_PROBLEM, bench_text(bench, "editor.changed_outside"));
    else
        reload(bench);
}

static void finish_leaving(Bench *bench) {
    if (bench->quitting)
        app_quit(bench->app);
    else
        app_pop(bench->app);
}

// An installed level, for one, lies where its user cannot write.
static bool has_other_folder(const Bench *bench) {
    const char *custom = bench->app->user_levels;
    return custom && strncmp(bench->editor->path, custom, strlen(custom)) != 0;
}

void files_save(Bench *bench, bool overwrite) {
    Diagnostics diagnostics = {0};
    const SaveResult result = editor_save(bench->editor, overwrite, &diagnostics);
    app_report(bench->app, &diagnostics);
    bench->question = result == SAVE_CONFLICT                            ? ASK_CONFLICT
                      : result == SAVE_FAILED && has_other_folder(bench) ? ASK_ELSEWHERE
                                                                         : ASK_NOTHING;
    bench->leaving &= result == SAVE_DONE || bench->question != ASK_NOTHING;
    if (result != SAVE_DONE)
        return;
    drop_draft(bench);
    watch_file(bench);
    ui_toast(bench->app->ui, TOAST_NOTE,
             TR_WITH(bench->app->language, "editor.saved", path_name(bench->editor->path)).text);
    if (bench->leaving)
        finish_leaving(bench);
}

void files_leave(Bench *bench, bool quit) {
    bench->quitting = quit;
    bench->leaving = true;
    if (editor_is_dirty(bench->editor))
        bench->question = bench->question == ASK_DRAFT ? ASK_DRAFT : ASK_UNSAVED;
    else
        finish_leaving(bench);
}

// Back picks the last answer, so that one never loses anything.
static int ask(Bench *bench, const char *topic, int count) {
    Phrase texts[2 + UI_MAX_ANSWERS];
    const char *const parts[] = {"title", "text", "1", "2", "3"};
    UiDialog dialog = {.title = texts[0].text, .text = texts[1].text, .safe_answer = count - 1};
    for (int i = 0; i < 2 + count; i++) {
        char key[2 * NAME_SIZE];
        snprintf(key, sizeof key, "editor.%s.%s", topic, parts[i]);
        texts[i] = TR_WITH(bench->app->language, key, path_name(bench->editor->path));
        if (i >= 2)
            dialog.answers[i - 2] = texts[i].text;
    }
    const int answer = ui_dialog(bench->app->ui, dialog);
    if (answer != UI_UNANSWERED)
        bench->question = ASK_NOTHING;
    return answer;
}

static void ask_about_unsaved(Bench *bench) {
    enum { SAVE, DISCARD, STAY };
    const int answer = ask(bench, "unsaved", 3);
    bench->leaving &= answer != STAY;
    if (answer == SAVE)
        files_save(bench, false);
    if (answer == DISCARD) {
        drop_draft(bench);
        finish_leaving(bench);
    }
}

static void ask_about_conflict(Bench *bench) {
    enum { OVERWRITE, LOAD, STAY };
    const int answer = ask(bench, "conflict", 3);
    bench->leaving &= answer != STAY && answer != LOAD;
    if (answer == OVERWRITE)
        files_save(bench, true);
    if (answer == LOAD)
        reload(bench);
}

static void ask_about_elsewhere(Bench *bench) {
    enum { MOVE, STAY };
    const int answer = ask(bench, "elsewhere", 2);
    bench->leaving &= answer != STAY;
    if (answer != MOVE)
        return;
    Diagnostics diagnostics = {0};
    folder_make(bench->app->user_levels, &diagnostics);
    app_report(bench->app, &diagnostics);
    files_rename(bench, bench->app->user_levels, path_name(bench->editor->path));
    files_save(bench, false);
}

static void ask_about_draft(Bench *bench) {
    enum { DISCARD, RECOVER };
    const int answer = ask(bench, "draft", 2);
    if (answer == DISCARD)
        drop_draft(bench);
    if (answer == RECOVER && draft_recover(bench->editor, bench->drafts, &bench->found_draft))
        bench->lens.scale = 0;
}

void files_ask(Bench *bench) {
    if (bench->question == ASK_UNSAVED)
        ask_about_unsaved(bench);
    else if (bench->question == ASK_CONFLICT)
        ask_about_conflict(bench);
    else if (bench->question == ASK_ELSEWHERE)
        ask_about_elsewhere(bench);
    else
        ask_about_draft(bench);
}

void files_close(Bench *bench) {
    files_keep_draft(bench);
    watch_free(&bench->watch);
    text_free(&bench->found_draft);
    free(bench->drafts);
}

void files_rename(Bench *bench, const char *folder, const char *name) {
    drop_draft(bench);
    editor_rename(bench->editor, folder, name);
    bench->drafted_revision = -1;
    watch_file(bench);
}
