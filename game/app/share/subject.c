#include "app/share/subject.h"

#include "app/editor/editor_screen.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/share/side_panel.h"
#include "app/share/unpack.h"

static Origin origin_of(const App *app, const char *path) {
    const Pack *pack = app->data.pack;
    const bool sealed = pack->sealed && path_under(pack->root, path);
    if (unpacked_from_link(app, path))
        return ORIGIN_LINK;
    if (app->user_folder && path_under(app->user_folder, path) && !sealed &&
        path_has_suffix(path, ".lvl"))
        return ORIGIN_OWN;
    return pack->shipped ? ORIGIN_SHIPPED : ORIGIN_PACK;
}

static void find_starter(const App *app, Text *path) {
    const char *const codes[] = {language_code(app->language), "en"};
    for (int i = 0; i < COUNT_OF(codes) && (i == 0 || !file_exists(path->data)); i++) {
        text_clear(path);
        text_format(path, "%s/lang/%s/starter.lvl", app->data.assets, codes[i]);
    }
}

Subject subject_find(App *app) {
    Subject subject = {.origin = ORIGIN_STARTER};
    bool one_life = false;
    for (int i = app->screens.open.count - 1; i >= 0 && !subject.editor; i--) {
        Screen *screen = app->screens.open.items[i];
        Play *play = play_is_screen(screen) ? (Play *)screen : NULL;
        one_life |= play && play->run && play_mode(play)->one_life;
        subject.play = subject.play ? subject.play : play;
        subject.editor = editor_is_screen(screen) ? (EditorScreen *)screen : NULL;
    }
    if (subject.editor) {
        const bool covered =
            subject.play ? subject.play->run != NULL : app_top(app) != &subject.editor->base;
        subject.busy = covered || subject.editor->question != ASK_NOTHING;
        text_add(&subject.path, subject.editor->editor->path);
    } else if (one_life) {
        return (Subject){.origin = ORIGIN_HIDDEN};
    } else if (subject.play) {
        text_add(&subject.path, subject.play->stage.path);
    } else {
        find_starter(app, &subject.path);
        return subject;
    }
    subject.origin = origin_of(app, text_string(&subject.path));
    return subject;
}

void subject_free(Subject *subject) {
    text_free(&subject->path);
}

// The user's own file may be newer than the level in play, which stays when the file has errors.
const Text *subject_bytes(App *app, const Subject *subject) {
    if (subject->editor)
        return &subject->editor->editor->bytes;
    if (subject->play && subject->origin != ORIGIN_OWN)
        return &subject->play->stage.text;
    SidePanel *panel = app->side_panel;
    const char *path = text_string(&subject->path);
    const Hash stamp = hash_string(file_info(path).stamp, path);
    if (stamp != panel->file_stamp) {
        Diagnostics ignored = {0}; // a level in play reports them as it reloads
        panel->file_stamp = stamp;
        text_clear(&panel->file);
        file_read(path, LEVEL_MAX_BYTES, &panel->file, &ignored);
        diagnostics_free(&ignored);
    }
    return &panel->file;
}
