#include "app/custom_copy.h"

#include <utf8proc.h>

#include "base/config.h"
#include "base/os/file_name.h"
#include "base/text/unicode.h"
#include "editor/saving.h"

static bool is_letter_or_digit(uint32_t character) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

static void add_words(Text *words, const char *title) {
    char *folded = utf8_folded(title);
    bool gap = false;
    for (const char *at = folded; *at && words->length < NAME_SIZE;) {
        const uint32_t character = utf8_next(&at);
        const bool kept = is_letter_or_digit(character);
        if (kept) {
            text_add(words, gap && words->length > 0 ? "-" : "");
            utf8_add(words, character);
        }
        gap = !kept;
    }
    free(folded);
}

void custom_name_from_text(const Text *text, char name[NAME_SIZE]) {
    Diagnostics ignored = {0}; // only the header of a level is like a config
    Config config = {0};
    config_parse(&config, "", text_string(text), text->length, &ignored);
    const ConfigEntry *title = config_find(&config.sections.items[0], "title");
    Text words = {0};
    add_words(&words, title ? title->text : "");
    if (words.length == 0 || !file_name_is_legal(words.data))
        text_add(&words, words.length > 0 ? "-level" : "level");
    string_set(name, NAME_SIZE, words.data);
    text_free(&words);
    config_free(&config);
    diagnostics_free(&ignored);
}

// A new level that was never saved has only a draft.
static bool is_taken(const App *app, const char *path) {
    char *drafts = path_join(app->user_folder, "drafts"), *draft = draft_path(path, drafts);
    const bool taken = file_exists(path) || file_exists(draft);
    free(draft);
    free(drafts);
    return taken;
}

char *custom_copy_path(App *app, const char *name) {
    Diagnostics diagnostics = {0};
    Text path = {0};
    if (!app->user_levels) {
        ui_toast(app->ui, TOAST_PROBLEM, app_text(app, "app.no_folder"));
    } else if (folder_make(app->user_levels, &diagnostics)) {
        text_format(&path, "%s/%s.lvl", app->user_levels, name);
        for (int number = 2; is_taken(app, path.data); number++) {
            text_clear(&path);
            text_format(&path, "%s/%s-%d.lvl", app->user_levels, name, number);
        }
    }
    app_report(app, &diagnostics);
    return path.data;
}

char *custom_copy_write(App *app, const Text *text) {
    char name[NAME_SIZE];
    custom_name_from_text(text, name);
    char *path = custom_copy_path(app, name);
    Diagnostics diagnostics = {0};
    if (path && !file_write(path, text_string(text), text->length, &diagnostics)) {
        free(path);
        path = NULL;
    }
    app_report(app, &diagnostics);
    return path;
}
