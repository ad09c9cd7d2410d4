#include "app/share/side_talk.h"

#include <string.h>

#include "app/commands/json_lines.h"
#include "app/screen_stack.h"
#include "app/share/copy_link.h"
#include "app/share/level_text.h"
#include "app/share/open_level.h"
#include "app/share/side_panel.h"
#include "app/share/unpack.h"
#include "app/shell/leaving.h"
#include "app/widgets/labels.h"
#include "level/link.h"
#include "platform/side_messages.h"

static const char *const ORIGIN_NAMES[ORIGIN_COUNT] = {
    [ORIGIN_OWN] = "own",         [ORIGIN_LINK] = "link", [ORIGIN_SHIPPED] = "shipped",
    [ORIGIN_STARTER] = "starter", [ORIGIN_PACK] = "pack", [ORIGIN_HIDDEN] = "hidden"};

static const char *string_in(const json_t *message, const char *key) {
    const char *string = json_string_value(json_object_get(message, key));
    return string ? string : "";
}

static bool flag_in(const json_t *message, const char *key) {
    return json_is_true(json_object_get(message, key));
}

static int number_in(const json_t *message, const char *key) {
    return (int)json_integer_value(json_object_get(message, key));
}

static void set_site(App *app, const Subject *subject, const json_t *message) {
    (void)subject;
    free(app->side_panel->site);
    app->side_panel->site = string_copy(string_in(message, "site"));
}

// Any other fragment is none of the game's business.
static void open_link(App *app, const Subject *subject, const json_t *message) {
    (void)subject;
    const char *address = string_in(message, "address");
    Text text = {0};
    const bool is_link = link_read(address, &text) != LINK_NONE;
    text_free(&text);
    if (!is_link)
        return;
    Phrase why;
    SidePanel *panel = app->side_panel;
    free(panel->waiting);
    panel->waiting = unpack_link(address, app->user_folder, app->language, &why);
    if (panel->waiting)
        stack_may_leave(app);
    else
        open_link_refusal(app, why.text);
}

static void open_waiting_link(App *app, const Subject *subject) {
    SidePanel *panel = app->side_panel;
    const bool unsaved = subject->editor && editor_is_dirty(subject->editor->editor);
    if (unsaved && subject->editor->question != ASK_NOTHING)
        return;
    if (!unsaved) // otherwise the player has chosen to stay
        leave_for(app, panel->waiting, open_level_at_once);
    free(panel->waiting);
    panel->waiting = NULL;
}

// After a reload of the page. A new level in the editor has only a draft, and no file.
static void resume(App *app, const Subject *subject, const json_t *message) {
    (void)subject;
    const char *path = string_in(message, "path");
    if (flag_in(message, "editing"))
        leave_for(app, path, open_level_in_editor);
    else if (file_exists(path))
        leave_for(app, path, open_level_at_once);
}

static void follow_box(App *app, const Subject *subject, const json_t *message) {
    (void)subject;
    LiveAssets *live = &app->live;
    live->box_shown = flag_in(message, "shown");
    if (!flag_in(message, "focused"))
        live->box_focus = BOX_LEFT;
    else if (live->box_focus == BOX_LEFT)
        live->box_focus = BOX_READING;
}

static void take_text(App *app, const Subject *subject, const json_t *message) {
    Text typed = {0};
    text_add(&typed, string_in(message, "text"));
    const bool taken = level_text_take(app, subject, number_in(message, "revision"), &typed);
    side_panel_post(app->side_panel, "answer", json_pack("{s:b}", "taken", taken));
    text_free(&typed);
}

static void save(App *app, const Subject *subject, const json_t *message) {
    (void)message;
    level_text_save(app, subject);
}

static void play(App *app, const Subject *subject, const json_t *message) {
    (void)message;
    level_text_play(app, subject);
}

static void copy(App *app, const Subject *subject, const json_t *message) {
    (void)message;
    if (subject->origin != ORIGIN_HIDDEN)
        copy_link(app, text_string(&subject->path), subject_bytes(app, subject), &app->data);
}

static void confirm_copy(App *app, const Subject *subject, const json_t *message) {
    (void)subject;
    (void)message;
    ui_toast(app->ui, TOAST_NOTE, app_text(app, "share.copied"));
}

static const struct {
    const char *type;
    void (*handle)(App *app, const Subject *subject, const json_t *message);
} HANDLERS[] = {{"site", set_site},  {"open", open_link},  {"resume", resume},
                {"box", follow_box}, {"typed", take_text}, {"save", save},
                {"play", play},      {"copy", copy},       {"copied", confirm_copy}};

void side_talk_handle(App *app, const json_t *message) {
    if (!app->side_panel)
        app->side_panel = side_panel_create();
    app->idle = 0;
    Subject subject = subject_find(app);
    for (int i = 0; i < COUNT_OF(HANDLERS); i++)
        if (strcmp(HANDLERS[i].type, string_in(message, "type")) == 0)
            HANDLERS[i].handle(app, &subject, message);
    subject_free(&subject);
}

static json_t *level_json(const App *app, const Subject *subject) {
    const Editor *editor = subject->editor ? subject->editor->editor : NULL;
    const Level *level = editor          ? editor->parsed->level
                         : subject->play ? subject->play->stage.level
                                         : NULL;
    const char *path = text_string(&subject->path);
    return json_pack("{s:s, s:o, s:o, s:o, s:b, s:b, s:b, s:b}", "origin",
                     ORIGIN_NAMES[subject->origin], "path", jsonl_text(path), "name",
                     jsonl_text(path_name(path)), "title",
                     jsonl_text(level ? label_level_title(app, level, path) : ""), "editing",
                     editor != NULL, "playing", subject->play != NULL, "busy", subject->busy,
                     "unsaved", editor && editor_is_dirty(editor));
}

static void tell_level(App *app, const Subject *subject) {
    SidePanel *panel = app->side_panel;
    json_t *level = level_json(app, subject);
    if (!json_equal(level, panel->told_level))
        side_panel_post(panel, "level", json_copy(level));
    json_decref(panel->told_level);
    panel->told_level = level;
}

void side_talk_update(App *app) {
    if (!app->side_panel || stack_is_changing(&app->screens))
        return;
    Subject subject = subject_find(app);
    if (app->side_panel->waiting)
        open_waiting_link(app, &subject);
    if (!stack_is_changing(&app->screens)) {
        tell_level(app, &subject);
        if (app->live.box_shown)
            level_text_show(app, &subject);
    }
    subject_free(&subject);
}

void side_talk_serve(App *app) {
    for (char *text; !stack_is_changing(&app->screens) && (text = side_messages_take());) {
        json_t *message = json_loads(text, 0, NULL);
        side_talk_handle(app, message);
        json_decref(message);
        free(text);
    }
    side_talk_update(app);
    json_t *outbox = app->side_panel ? app->side_panel->outbox : NULL;
    for (size_t i = 0; i < json_array_size(outbox); i++) {
        char *text = json_dumps(json_array_get(outbox, i), JSON_COMPACT);
        side_messages_send(text);
        free(text);
    }
    json_array_clear(outbox);
}
