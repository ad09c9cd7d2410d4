#include "view/environment/theme.h"

#include <stddef.h>
#include <string.h>

#include "base/config.h"
#include "base/text/value.h"
#include "view/art_config.h"

enum { THEME_FORMAT = 1, PATH_SIZE = 4 * NAME_SIZE };

typedef struct {
    const Canvas *canvas;
    SearchPath search;
    Themes *themes;
    Diagnostics *diagnostics;
} ThemeReader;

static SpriteId find_sprite(const ThemeReader *reader, const char *folder, const char *name,
                            const char *suffix, bool needed) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "themes/%s/%s%s", folder, name, suffix);
    return needed ? canvas_require_sprite(reader->canvas, path, reader->diagnostics)
                  : canvas_sprite(reader->canvas, path);
}

// Also checks the `format` key. Free the config even if this fails.
static bool open_file(const ThemeReader *reader, const char *name, const char *section,
                      Config *config) {
    Text path = {0};
    text_format(&path, "%s/themes/%s.def", reader->search.assets, name);
    const bool loaded = config_load(config, path.data, reader->diagnostics);
    text_free(&path);
    for (int i = 0; i < config->sections.count; i++) {
        const ConfigSection *found = &config->sections.items[i];
        if (i == 0)
            art_config_preamble(found, THEME_FORMAT, reader->diagnostics);
        else if (strcmp(found->type, section) != 0)
            diagnose_unknown(reader->diagnostics, found->place, "section", found->type, &section,
                             1);
    }
    return loaded;
}

static DecorKind read_decor(const ThemeReader *reader, const ConfigSection *section) {
    static const char *const KEYS[] = {"repeats", "turns", "light"};
    DecorKind kind = {0};
    string_set(kind.name, sizeof kind.name, section->name);
    kind.sprite = find_sprite(reader, "decor", kind.name, "", true);
    kind.rotor = find_sprite(reader, "decor", kind.name, "_rotor", false);
    kind.glow = find_sprite(reader, "decor", kind.name, "_glow", false);
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "repeats") == 0)
            config_bool(entry, &kind.repeats, reader->diagnostics);
        else if (strcmp(entry->key, "turns") == 0)
            config_bool(entry, &kind.turns, reader->diagnostics);
        else if (strcmp(entry->key, "light") == 0)
            art_config_color(entry, &kind.light, reader->diagnostics);
        else
            config_unknown_key(entry, KEYS, COUNT_OF(KEYS), reader->diagnostics);
    }
    return kind;
}

static void load_decor(const ThemeReader *reader) {
    Config config = {0};
    Themes *themes = reader->themes;
    const bool loaded = open_file(reader, "decor", "decor", &config);
    for (int i = 1; loaded && i < config.sections.count; i++) {
        if (themes->decor_count == MAX_DECOR_KINDS)
            diagnose_error(reader->diagnostics, config.sections.items[i].place,
                           "there can be at most %d kinds of decor", MAX_DECOR_KINDS);
        else
            themes->decor[themes->decor_count++] = read_decor(reader, &config.sections.items[i]);
    }
    config_free(&config);
}

static void read_props(const ThemeReader *reader, const ConfigEntry *entry, Theme *theme) {
    const char *names[MAX_DECOR_KINDS];
    const int count = reader->themes->decor_count;
    for (int i = 0; i < count; i++)
        names[i] = reader->themes->decor[i].name;
    char *words = string_copy(entry->value), *cursor = words;
    for (char *word; *(word = art_config_take_word(&cursor, ", "));) {
        const int kind = string_find(word, names, count);
        if (kind < 0)
            diagnose_unknown(reader->diagnostics, entry->value_place, "decor", word, names, count);
        else if (theme->prop_count == MAX_PROPS)
            diagnose_error(reader->diagnostics, entry->value_place,
                           "a theme can have at most %d props: `%s` is one too many", MAX_PROPS,
                           word);
        else
            theme->props[theme->prop_count++] = kind;
    }
    free(words);
}

static void read_theme_entry(const ThemeReader *reader, const ConfigEntry *entry, Theme *theme) {
    static const char *const AMBIENT_TYPES[AMBIENT_COUNT] = {"motes", "embers", "snow", "pulses"};
    static const char *const KEYS[] = {"shade",      "wall_shade", "floor",        "wall",
                                       "rim",        "lamp",       "pool",         "paint",
                                       "life_color", "props",      "prop_density", "life"};
    Color *const colors[] = {&theme->shade, &theme->wall_shade, &theme->floor,
                             &theme->wall,  &theme->rim,        &theme->lamp,
                             &theme->pool,  &theme->paint,      &theme->ambient_color};
    const int key = string_find(entry->key, KEYS, COUNT_OF(KEYS));
    int ambient = 0;
    if (key < 0)
        config_unknown_key(entry, KEYS, COUNT_OF(KEYS), reader->diagnostics);
    else if (key < COUNT_OF(colors))
        art_config_color(entry, colors[key], reader->diagnostics);
    else if (strcmp(entry->key, "props") == 0)
        read_props(reader, entry, theme);
    else if (strcmp(entry->key, "prop_density") == 0)
        config_number(entry, 0, 1, &theme->prop_density, reader->diagnostics);
    else if (config_choice(entry, AMBIENT_TYPES, AMBIENT_COUNT, &ambient, reader->diagnostics))
        theme->ambient = (AmbientType)ambient;
}

static void find_variants(const ThemeReader *reader, const char *theme, const char *name,
                          SpriteId *sprites, int count) {
    for (int i = 0; i < count; i++)
        sprites[i] =
            find_sprite(reader, theme, name, (const char[]){'_', (char)('1' + i), 0}, true);
}

static Theme load_theme(const ThemeReader *reader, const char *name) {
    const Color grey = RGB(0x909090u);
    Theme theme = {.shade = grey, .wall_shade = WHITE, .wall = grey, .rim = WHITE, .paint = grey};
    find_variants(reader, name, "floor", theme.floors, FLOOR_VARIANTS);
    find_variants(reader, name, "mass", theme.masses, MASS_VARIANTS);
    theme.cap = find_sprite(reader, name, "cap", "", true);
    theme.face = find_sprite(reader, name, "face", "", true);

    Config config = {0};
    const bool loaded = open_file(reader, name, "theme", &config);
    for (int i = 1; loaded && i < config.sections.count; i++)
        for (int k = 0; k < config.sections.items[i].entries.count; k++)
            read_theme_entry(reader, &config.sections.items[i].entries.items[k], &theme);
    config_free(&config);
    return theme;
}

Themes *themes_load(const Canvas *canvas, SearchPath search, Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    const ThemeReader reader = {canvas, search, NEW(Themes), diagnostics};
    load_decor(&reader);
    for (int i = 0; i < THEME_COUNT; i++)
        reader.themes->themes[i] = load_theme(&reader, THEME_NAMES[i]);
    if (diagnostics->errors == errors)
        return reader.themes;
    free(reader.themes);
    return NULL;
}

const DecorKind *themes_find_decor(const Themes *themes, const char *name) {
    for (int i = 0; i < themes->decor_count; i++)
        if (string_equal_fold(themes->decor[i].name, name))
            return &themes->decor[i];
    return NULL;
}
