#include "app/editor/range/files.h"

#include "app/editor/files.h"
#include "app/editor/range/saved_note.h"
#include "app/editor/range/show.h"
#include "app/editor/range/text_panel.h"
#include "app/screen_stack.h"

#define TYPING_PAUSE 0.35f // seconds
#define TEXT_SIZE 16.0f

enum { MAX_TEXT_BYTES = 256 << 10 };

static void try_text(RangeScreen *range) {
    save_plan_free(&range->plan);
    range->plan = save_plan_create(range->sheet, &range->box->buffer.text);
    range->planned_revision = range->box->buffer.revision;
    range->save_refused = false;
    show_use_plan(range);
    range->app->idle = 0;
}

static void refresh(RangeScreen *range, ConflictChoice choice) {
    Text text = {0};
    text_add(&text, range->box->buffer.text.data);
    sheet_refresh(range->sheet, range->owner->editor, &text, choice);
    range->level_revision = range->owner->editor->revision;
    buffer_set(&range->box->buffer, text_string(&text));
    text_free(&text);
    try_text(range);
}

static void show_text(RangeScreen *range, const Text *text, int line, int column) {
    if (range->box)
        text_box_free(range->box);
    range->box = text_box_create(range->app->canvas, text_string(text), MAX_TEXT_BYTES,
                                 (TextBoxStyle){TEXT_SIZE, highlight_config, .code = true});
    text_box_go_to(range->box, line, column);
    range->level_revision = range->owner->editor->revision;
    try_text(range);
}

bool range_files_open(RangeScreen *range, const char *enemy, Diagnostics *diagnostics) {
    const GameData *data = &range->app->data;
    range->shipped_folder = path_join(data->assets, "defs");
    range->pack_folder = data->pack->shipped ? NULL : path_join(data->pack->root, "defs");
    range->watch = watch_start(range->shipped_folder);
    if (range->pack_folder)
        watch_add(&range->watch, range->pack_folder);
    const DefFolders folders = {range->shipped_folder, range->pack_folder,
                                files_pack_is_fixed(range->app)};
    Text text = {0};
    string_set(range->stored_enemy, sizeof range->stored_enemy, enemy);
    range->sheet = sheet_open(folders, range->owner->editor, enemy, &text, diagnostics);
    if (range->sheet)
        show_text(range, &text, 1, 1);
    text_free(&text);
    return range->sheet != NULL;
}

void range_files_close(RangeScreen *range) {
    save_plan_free(&range->plan);
    if (range->sheet) {
        sheet_free(range->sheet);
        text_box_free(range->box);
    }
    watch_free(&range->watch);
    free(range->shipped_folder);
    free(range->pack_folder);
}

void range_files_update(RangeScreen *range, float seconds) {
    const int revision = range->box->buffer.revision;
    range->quiet = revision == range->seen_revision ? range->quiet + seconds : 0;
    range->seen_revision = revision;
    files_update(range->owner, seconds);
    if (watch_changed(&range->watch, max_float((float)range->app->seconds, seconds)) ||
        range->level_revision != range->owner->editor->revision) {
        const bool conflicted = range->plan.conflicts;
        refresh(range, KEEP_TYPED);
        if (range->plan.conflicts && !conflicted)
            ui_toast(range->app->ui, TOAST_PROBLEM, app_text(range->app, "range.changed_outside"));
    } else if (revision != range->planned_revision && range->quiet >= TYPING_PAUSE) {
        try_text(range);
    }
}

bool range_has_unsaved_text(RangeScreen *range) {
    if (range->planned_revision != range->box->buffer.revision)
        try_text(range);
    return range->plan.changes;
}

// The new name is selected, so typing replaces it.
static void start_enemy(RangeScreen *range, const char *parent) {
    Text text = {0};
    sheet_start_enemy(range->sheet, range->owner->editor, parent, &text);
    show_text(range, &text, 1, (int)strlen("[enemy ") + 1);
    TextBuffer *buffer = &range->box->buffer;
    buffer_select(buffer, span_of_word(buffer->text.data, buffer->cursor.caret));
    text_free(&text);
}

static void go_on(RangeScreen *range) {
    const RangeNext next = range->next;
    range->next = RANGE_STAY;
    if (next == RANGE_START_ENEMY)
        start_enemy(range, range->stored_enemy);
    if (next == RANGE_LEAVE || next == RANGE_QUIT)
        app_pop(range->app);
    if (next == RANGE_QUIT) // the editor has its own work to ask about
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

void range_go(RangeScreen *range, RangeNext next) {
    range->next = next;
    range->piloting = false;
    if (range_has_unsaved_text(range))
        range->question = RANGE_ASK_UNSAVED;
    else
        go_on(range);
}

static void refuse_broken_text(RangeScreen *range) {
    const Diagnostic *error = range_first_problem(range);
    if (strcmp(error->path, SHEET_PATH) == 0)
        text_box_go_to(range->box, error->line, error->column);
    range->save_refused = true;
    sounds_play_ui(range->app->audio, UI_SOUND_DENIED);
}

// The level's file is written only when nothing else is unsaved in it, and never a shipped one.
static bool write_sections(RangeScreen *range) {
    Editor *editor = range->owner->editor;
    const bool may_save_level = !editor_is_dirty(editor) && files_are_the_users(range->owner);
    Diagnostics diagnostics = {0};
    const bool written = save_plan_carry_out(&range->plan, range->sheet, editor, &diagnostics);
    if (written && may_save_level && editor_is_dirty(editor))
        editor_save(editor, false, &diagnostics);
    app_report(range->app, &diagnostics);
    if (written) {
        range_show_saved_note(range);
        sheet_note_saved(range->sheet, &range->box->buffer.text);
        string_set(range->stored_enemy, sizeof range->stored_enemy, range->setup.enemy);
    }
    refresh(range, KEEP_TYPED);
    return written;
}

void range_save(RangeScreen *range, bool overwrite) {
    refresh(range, KEEP_TYPED);
    if (range->plan.problems.errors > 0)
        refuse_broken_text(range);
    else if (range->plan.conflicts && !overwrite)
        range->question = RANGE_ASK_CONFLICT;
    else if (write_sections(range))
        go_on(range);
}

static const char *first_conflict(const SavePlan *plan) {
    for (int i = 0; i < plan->sections.count; i++)
        if (plan->sections.items[i].conflicts)
            return path_name(plan->sections.items[i].path);
    return "";
}

void range_ask(RangeScreen *range) {
    enum { ANSWER_SAVE, ANSWER_DISCARD, ANSWER_COUNT = 3 };
    const bool conflict = range->question == RANGE_ASK_CONFLICT;
    const int answer =
        editor_ask(range->app, conflict ? "range.conflict." : "range.unsaved.",
                   conflict ? first_conflict(&range->plan) : range->setup.enemy, ANSWER_COUNT);
    if (answer != UI_UNANSWERED)
        range->question = RANGE_ASK_NOTHING;
    if (answer == ANSWER_SAVE)
        range_save(range, conflict);
    else if (answer == ANSWER_DISCARD && conflict)
        refresh(range, KEEP_FILES);
    else if (answer == ANSWER_DISCARD)
        go_on(range);
}
