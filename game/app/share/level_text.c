#include "app/share/level_text.h"

#include "app/commands/json_lines.h"
#include "app/custom_copy.h"
#include "app/editor/actions.h"
#include "app/editor/drag.h"
#include "app/editor/files.h"
#include "app/play/flow.h"
#include "app/play/level_start.h"
#include "app/screen_stack.h"
#include "app/share/open_level.h"
#include "app/share/side_panel.h"
#include "app/shell/leaving.h"
#include "level/check/check.h"
#include "level/link.h"
#include "replay/proof.h"
#include "view/check/art_check.h"

static void set_text(Text *text, const Text *value) {
    text_clear(text);
    text_add_bytes(text, text_string(value), value->length);
}

static json_t *problem_json(const Diagnostic *problem) {
    return json_pack("{s:i, s:i, s:b, s:o}", "line", problem->line, "column", problem->column,
                     "error", problem->severity == SEVERITY_ERROR, "message",
                     jsonl_text(problem->message));
}

static void post_problems(App *app, const char *path) {
    SidePanel *panel = app->side_panel;
    Diagnostics found = {0};
    Level *level =
        level_parse(path, text_string(&panel->text), panel->text.length, app->data.defs, &found);
    if (level && level->width * level->height <= QUICK_CHECK_TILES) {
        level_check_imported(level, path, CHECK_STRICT, &found);
        proof_settle_doubts(path, level, &found);
    }
    if (level)
        art_check_level(data_search_path(&app->data), level, path, &panel->text, &found);
    diagnostics_sort(&found, 0);
    json_t *problems = json_array();
    for (int i = 0; i < found.list.count; i++)
        if (!diagnostic_is_repeat(&found, i))
            json_array_append_new(problems, problem_json(&found.list.items[i]));
    side_panel_post(panel, "problems",
                    json_pack("{s:o, s:b}", "problems", problems, "plays", level != NULL));
    level_free(level);
    diagnostics_free(&found);
}

static void post_text_if_changed(App *app, const Subject *subject) {
    SidePanel *panel = app->side_panel;
    const Text *bytes = subject_bytes(app, subject);
    if (panel->revision > 0 && text_equal(bytes, &panel->bytes))
        return;
    Diagnostics ignored = {0}; // the level's reader reports the same
    set_text(&panel->bytes, bytes);
    text_clear(&panel->text);
    link_plain_text("", bytes, &panel->text, &ignored);
    diagnostics_free(&ignored);
    panel->checked = false;
    side_panel_post(panel, "text",
                    json_pack("{s:i, s:o}", "revision", ++panel->revision, "text",
                              jsonl_text(text_string(&panel->text))));
}

void level_text_show(App *app, const Subject *subject) {
    SidePanel *panel = app->side_panel;
    post_text_if_changed(app, subject);
    const bool dragging = subject->editor && subject->editor->drag.type != DRAG_NONE;
    if (panel->checked || dragging || subject->origin == ORIGIN_HIDDEN)
        return;
    panel->checked = true;
    post_problems(app, text_string(&subject->path));
}

// Leaves every screen for a copy of the level among the custom levels. Returns the copy's path.
static char *play_copy(App *app, const Subject *subject) {
    Text copy = {0};
    Diagnostics ignored = {0};
    if (subject->origin == ORIGIN_PACK) // outside its pack, a level finds the pack only by name
        text_format(&copy, "pack = %s\n", app->data.pack->id);
    link_plain_text("", subject_bytes(app, subject), &copy, &ignored);
    char *path = custom_copy_write(app, &copy);
    if (path) {
        leave_for(app, path, open_level_at_once);
        stack_settle(app, 0);
        ui_toast(app->ui, TOAST_NOTE, TR_WITH(app->language, "share.kept", path_name(path)).text);
    }
    diagnostics_free(&ignored);
    text_free(&copy);
    return path;
}

// The bot's try is of the old level, so that ends.
static void follow_in_playtest(App *app, EditorScreen *screen, Play *playtest) {
    if (playtest->attempt.by_bot) {
        app_pop_to(app, &screen->base);
        return;
    }
    play_request(app, playtest, PLAY_CONTINUE);
    stack_settle(app, 1);
    play_reload_playtest(app, playtest, &screen->editor->bytes);
}

static bool give_to_editor(App *app, const Subject *subject, const Text *typed) {
    EditorScreen *screen = subject->editor;
    Editor *editor = screen->editor;
    drag_cancel(screen);
    editor_trim_retired(editor);
    editor_make_room(screen);
    const int width = editor->parsed->level->width, height = editor->parsed->level->height;
    if (!editor_replace(editor, typed)) {
        text_clear(&editor->refusal); // it is among the box's problems
        return false;
    }
    if (editor->parsed->level->width != width || editor->parsed->level->height != height)
        screen->lens.scale = 0;
    files_keep_draft(screen);
    if (subject->play)
        follow_in_playtest(app, screen, subject->play);
    return true;
}

static bool write_and_reload(App *app, const char *path, const Text *typed) {
    Diagnostics diagnostics = {0};
    const bool written = file_write(path, text_string(typed), typed->length, &diagnostics);
    app_report(app, &diagnostics);
    if (!written)
        return false;
    // The watch starts anew, so that it does not report this change a second time.
    watch_free(&app->live.level);
    app->live.level = watch_start(path);
    app->live.level_changed = true;
    return true;
}

// The menus of a longer run may hold a choice, and so cannot be closed from outside.
static bool stands_alone(const Play *play) {
    return !play->run || play_mode(play)->single_level;
}

static bool give_to_play(App *app, const Subject *subject, const Text *typed) {
    if (subject->origin == ORIGIN_OWN) {
        if (stands_alone(subject->play))
            play_request(app, subject->play, PLAY_CONTINUE); // a menu would hide the change
        return write_and_reload(app, subject->path.data, typed);
    }
    char *copy = play_copy(app, subject);
    const bool taken = copy && write_and_reload(app, copy, typed);
    free(copy);
    return taken;
}

static bool may_be_typed_in(const Subject *subject) {
    return subject->editor ? !subject->busy
                           : subject->origin != ORIGIN_PACK && subject->origin != ORIGIN_HIDDEN;
}

bool level_text_take(App *app, const Subject *subject, int revision, const Text *typed) {
    SidePanel *panel = app->side_panel;
    post_text_if_changed(app, subject);
    if (revision != panel->revision || !may_be_typed_in(subject))
        return false;
    set_text(&panel->text, typed);
    panel->checked = false;
    if (app->live.box_focus == BOX_READING)
        app->live.box_focus = BOX_TYPING;
    const bool taken = typed->length <= LEVEL_MAX_BYTES &&
                       (subject->editor ? give_to_editor : give_to_play)(app, subject, typed);
    if (taken) {
        set_text(&panel->bytes, typed);
        panel->file_stamp = 0; // two writes in a moment may leave the same stamp
    }
    return taken;
}

void level_text_save(App *app, const Subject *subject) {
    if (subject->busy || subject->origin == ORIGIN_HIDDEN)
        return;
    if (subject->editor) {
        editor_perform(subject->editor, EDITOR_SAVE);
        if (subject->editor->question != ASK_NOTHING)
            app_pop_to(app, &subject->editor->base);
    } else if (subject->origin != ORIGIN_OWN) {
        free(play_copy(app, subject));
    }
}

void level_text_play(App *app, const Subject *subject) {
    if (subject->busy)
        return;
    if (subject->play && app_top(app) == &subject->play->screen) {
        play_reload(app, subject->play);
        play_perform(app, subject->play, PLAY_RETRY);
    } else if (subject->play) {
        if (stands_alone(subject->play))
            play_request(app, subject->play, PLAY_RETRY);
    } else if (subject->editor) {
        editor_perform(subject->editor, EDITOR_PLAY);
    } else if (subject->origin == ORIGIN_STARTER) {
        leave_for(app, subject->path.data, open_level_at_once);
    }
}
