#include "content/looks/theme_files.h"

#include <string.h>

#include "base/math/units.h"
#include "base/os/file.h"
#include "base/text/value.h"

enum { THEME_FORMAT = 1 };

PathList theme_files_beside(const char *defs_folder) {
    const char *name = path_name(defs_folder);
    PathList files = {0};
    if (strcmp(name, "defs") != 0)
        return files;
    Text folder = {0};
    text_add_bytes(&folder, defs_folder, (size_t)(name - defs_folder));
    text_add(&folder, "themes");
    PathList all = folder_list(folder.data, ".def");
    for (int i = 0; i < all.count; i++)
        if (strcmp(path_name(all.items[i]), DECOR_FILE) != 0)
            LIST_PUSH(&files, string_copy(all.items[i]));
    path_list_free(&all);
    text_free(&folder);
    return files;
}

// Unlike a definition file, it may leave `format` out.
static void read_preamble(const ConfigSection *top, Diagnostics *diagnostics) {
    static const char *const KEYS[] = {"format"};
    int format = 0;
    for (int i = 0; i < top->entries.count; i++) {
        const ConfigEntry *entry = &top->entries.items[i];
        if (strcmp(entry->key, KEYS[0]) == 0)
            config_int(entry, 1, THEME_FORMAT, &format, diagnostics);
        else
            diagnose_error(diagnostics, entry->key_place,
                           "only format comes before the heading: put a line [theme] above this");
    }
}

static bool name_themes(Config *config, const char *path, Diagnostics *diagnostics) {
    static const char *const HEADINGS[] = {"theme"};
    char *name = string_copy(path_name(path));
    LIST_PUSH(&config->strings, name);
    name[strlen(name) - strlen(".def")] = '\0';
    string_lower(name);
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    for (int i = 1; i < config->sections.count; i++) {
        ConfigSection *section = &config->sections.items[i];
        if (strcmp(section->type, HEADINGS[0]) != 0) {
            diagnose_unknown(diagnostics, section->place, "section", section->type, HEADINGS, 1);
        } else if (!section->name[0] && (name[length] || length >= NAME_SIZE)) {
            diagnose_warning(diagnostics, section->place,
                             "this theme is left out: name its file with up to %d letters, digits "
                             "or _, as in deep_sea.def",
                             NAME_SIZE - 1);
            return false;
        } else if (!section->name[0]) {
            section->name = name;
        }
    }
    return true;
}

bool theme_file_load(Config *config, const char *path, Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    if (!config_load(config, path, diagnostics))
        return false;
    read_preamble(&config->sections.items[0], diagnostics);
    return name_themes(config, path, diagnostics) && diagnostics->errors == errors;
}
