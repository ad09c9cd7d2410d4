#include "view/environment/decor.h"

#include <string.h>

#include "base/os/file.h"
#include "base/text/value.h"
#include "content/looks/theme_files.h"
#include "view/art_config.h"

enum { DECOR_FORMAT = 1, LARGEST_LANDMARK = 16 };

static SpriteId find_sprite(const Canvas *canvas, const char *name, const char *suffix) {
    char path[2 * NAME_SIZE];
    snprintf(path, sizeof path, "themes/decor/%s%s", name, suffix);
    return canvas_sprite(canvas, path);
}

static void read_landmark(const ConfigEntry *entry, Vec2 *tiles, Diagnostics *diagnostics) {
    char *line = string_copy(entry->value), *cursor = line;
    const char *width = art_config_take_word(&cursor, " "),
               *height = art_config_take_word(&cursor, " ");
    Vec2 size;
    if (number_parse(width, &size.x) && number_parse(height, &size.y) &&
        !*art_config_take_word(&cursor, " ") && min_float(size.x, size.y) >= 1 &&
        max_float(size.x, size.y) <= LARGEST_LANDMARK)
        *tiles = size;
    else
        diagnose_error(diagnostics, entry->value_place,
                       "landmark takes a width and a height of 1 to %d tiles, as in landmark = 6 4",
                       LARGEST_LANDMARK);
    free(line);
}

static DecorKind read_kind(const Canvas *canvas, const ConfigSection *section,
                           Diagnostics *diagnostics) {
    static const char *const KEYS[] = {"repeats", "turns", "light", "landmark"};
    DecorKind kind = {0};
    string_set(kind.name, sizeof kind.name, section->name);
    kind.sprite = find_sprite(canvas, kind.name, "");
    kind.rotor = find_sprite(canvas, kind.name, "_rotor");
    kind.glow = find_sprite(canvas, kind.name, "_glow");
    if (kind.sprite == NO_SPRITE)
        diagnose_error(diagnostics, section->place,
                       "this decor has no sprite: draw sprites/themes/decor/%s.svg", kind.name);
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "repeats") == 0)
            config_bool(entry, &kind.repeats, diagnostics);
        else if (strcmp(entry->key, "turns") == 0)
            config_bool(entry, &kind.turns, diagnostics);
        else if (strcmp(entry->key, "light") == 0)
            art_config_color(entry, &kind.light, diagnostics);
        else if (strcmp(entry->key, "landmark") == 0)
            read_landmark(entry, &kind.landmark, diagnostics);
        else
            config_unknown_key(entry, KEYS, COUNT_OF(KEYS), diagnostics);
    }
    return kind;
}

static void read_file(Decor *decor, const Canvas *canvas, const char *path,
                      Diagnostics *diagnostics) {
    static const char *const HEADINGS[] = {"decor"};
    Config config = {0};
    if (config_load(&config, path, diagnostics))
        art_config_preamble(&config.sections.items[0], DECOR_FORMAT, diagnostics);
    for (int i = 1; i < config.sections.count; i++) {
        const ConfigSection *section = &config.sections.items[i];
        const DecorKind *earlier = decor_find(decor, section->name);
        if (strcmp(section->type, HEADINGS[0]) != 0)
            diagnose_unknown(diagnostics, section->place, "section", section->type, HEADINGS, 1);
        else if (!earlier && decor->count == MAX_DECOR_KINDS)
            diagnose_error(diagnostics, section->place, "there can be at most %d kinds of decor",
                           MAX_DECOR_KINDS);
        else
            decor->kinds[earlier ? earlier - decor->kinds : decor->count++] =
                read_kind(canvas, section, diagnostics);
    }
    config_free(&config);
}

Decor *decor_load(const Canvas *canvas, SearchPath search, Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    Decor *decor = NEW(Decor);
    PathList paths = search_path_files(search, "themes/" DECOR_FILE);
    for (int i = 0; i < paths.count; i++)
        read_file(decor, canvas, paths.items[i], diagnostics);
    path_list_free(&paths);
    if (diagnostics->errors == errors)
        return decor;
    free(decor);
    return NULL;
}

const DecorKind *decor_find(const Decor *decor, const char *name) {
    for (int i = 0; i < decor->count; i++)
        if (string_equal_fold(decor->kinds[i].name, name))
            return &decor->kinds[i];
    return NULL;
}
