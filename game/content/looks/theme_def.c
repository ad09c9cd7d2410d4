// Reads a [theme] section.
#include <string.h>

#include "content/looks/art_keys.h"

#define GREY 0x909090u

static const char *const LIFE_NAMES[AMBIENT_COUNT] = {"motes",  "embers", "snow",
                                                      "pulses", "spores", "none"};

// The colours come first, in the order of ThemeColor.
static const Key THEME_KEYS[] = {
    OTHER_KEY("shade"),
    OTHER_KEY("wall_shade"),
    OTHER_KEY("floor"),
    OTHER_KEY("wall"),
    OTHER_KEY("rim"),
    OTHER_KEY("lamp"),
    OTHER_KEY("pool"),
    OTHER_KEY("paint"),
    OTHER_KEY("life_color"),
    OTHER_KEY("accent"),
    OTHER_KEY("pit_shade"),
    OTHER_KEY("pit_light"),
    OTHER_KEY("props"),
    KEY(ThemeDef, prop_density, KEY_NUMBER, 0, 1),
    CHOICE_KEY(ThemeDef, life, LIFE_NAMES),
    KEY(ThemeDef, pit_drift, KEY_NUMBER, -200, 200),
    KEY(ThemeDef, pit_depth, KEY_NUMBER, 0, 1),
    KEY(ThemeDef, open, KEY_FLAG, 0, 0),
    KEY(ThemeDef, replaceable, KEY_FLAG, 0, 0),
    OTHER_KEY("music"),
    OTHER_KEY("boss_music"),
};

static void read_props(const ConfigEntry *entry, ThemeDef *theme, Diagnostics *diagnostics) {
    static const char SEPARATORS[] = ", ";
    theme->prop_count = 0;
    const char *at = string_equal_fold(entry->value, "none") ? "" : entry->value;
    for (size_t length; at += strspn(at, SEPARATORS), (length = strcspn(at, SEPARATORS)) > 0;
         at += length) {
        if (theme->prop_count == MAX_PROPS) {
            diagnose_error(diagnostics, entry->value_place,
                           "a theme can have at most %d props: `%.*s` is one too many", MAX_PROPS,
                           (int)length, at);
            return;
        }
        string_set(theme->props[theme->prop_count++], length < NAME_SIZE ? length + 1 : NAME_SIZE,
                   at);
    }
}

static void read_entry(const DefReader *reader, const ConfigEntry *entry, ThemeDef *theme) {
    for (ThemeColor color = 0; color < THEME_COLOR_COUNT; color++)
        if (strcmp(entry->key, THEME_KEYS[color].name) == 0)
            config_color(entry, &theme->colors[color], reader->diagnostics);
    if (strcmp(entry->key, "props") == 0)
        read_props(entry, theme, reader->diagnostics);
    else if (strcmp(entry->key, "music") == 0)
        art_entry_read_name(entry, theme->music, reader->diagnostics);
    else if (strcmp(entry->key, "boss_music") == 0)
        art_entry_read_name(entry, theme->boss_music, reader->diagnostics);
    else
        keys_read_entry(reader, KEY_TABLE(THEME_KEYS), entry, (char *)theme);
}

static void read_entries(const DefReader *reader, const ConfigSection *section, ThemeDef *theme) {
    for (int i = 0; i < section->entries.count; i++)
        read_entry(reader, &section->entries.items[i], theme);
}

// The built-in theme that the section's chain of likes ends in, or else the first of them.
static const DefSection *built_in_base(const DefSections *sections, const DefSection *root) {
    const DefSection *base = NULL;
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *other = &sections->list.items[i];
        if (other->sort == SORT_THEME && other->layer == BUILT_IN_LAYER &&
            (!base || other->kind == root->kind))
            base = other;
    }
    return base;
}

// A file that replaces a shipped theme starts from the plain look that it had in release 1.0.
static void clear_look(ThemeDef *theme) {
    static const uint32_t PLAIN[THEME_ACCENT] = {GREY,     0xffffff, NO_COLOR, GREY,    0xffffff,
                                                 NO_COLOR, NO_COLOR, GREY,     NO_COLOR};
    memcpy(theme->colors, PLAIN, sizeof PLAIN);
    theme->prop_count = 0;
    theme->prop_density = 0;
    theme->life = AMBIENT_MOTES;
}

// A user's theme may be older than the shipped one of its name, and must keep the look that it had.
static bool is_namesake(const DefSections *sections, const DefSection *link) {
    for (int i = 0; i < sections->list.count; i++) {
        const DefSection *other = &sections->list.items[i];
        if (other != link && other->sort == SORT_THEME && other->layer == SHIPPED_LAYER &&
            strcmp(other->name, link->name) == 0 && config_find(other->own, "replaceable"))
            return true;
    }
    return false;
}

static void add_link(const DefSections *sections, const DefSection *link, ThemeDef *theme,
                     const ThemeDef *base) {
    const int at = min_int(theme->look.count, MAX_LINEAGE - 1);
    const ConfigEntry *floor = config_find(&link->merged, "floor");
    const ConfigEntry *wall = config_find(&link->merged, "wall");
    Diagnostics ignored = {0}; // they are reported when the link's own section is read
    theme->look.count = at + 1;
    string_set(theme->look.names[at], NAME_SIZE, link->name);
    theme->look.namesakes[at] = is_namesake(sections, link);
    if (!floor || !config_color(floor, &theme->floors[at], &ignored))
        theme->floors[at] = base->colors[THEME_FLOOR];
    if (!wall || !config_color(wall, &theme->walls[at], &ignored))
        theme->walls[at] = base->colors[THEME_WALL];
    diagnostics_free(&ignored);
}

void theme_def_read(const DefReader *reader, const DefSection *section) {
    ThemeDef *theme = &reader->defs->themes[section->kind];
    const DefSection *root = section;
    while (root->parent)
        root = root->parent;
    const DefSection *base = built_in_base(reader->sections, root);
    read_entries(reader, &base->merged, theme);
    if (base->kind == root->kind)
        clear_look(theme);

    const ThemeDef defaults = *theme;
    for (const DefSection *link = section; link; link = link->parent)
        add_link(reader->sections, link, theme, &defaults);
    if (base->kind != root->kind)
        add_link(reader->sections, base, theme, &defaults);

    read_entries(reader, &section->merged, theme);
    const int lamp = art_key_link(section, "lamp");
    const bool lamp_is_shipped = lamp == theme->look.count - 1;
    if (lamp < art_key_link(section, "accent") && !lamp_is_shipped)
        theme->colors[THEME_ACCENT] = theme->colors[THEME_LAMP];
}
