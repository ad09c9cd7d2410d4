#include <string.h>

#include "base/file.h"
#include "defs/keys.h"

enum { DEFS_FORMAT = 1, MAX_STACKS = 99 };

typedef enum { SORT_ENEMY, SORT_WEAPON, SORT_OBSTACLE, SORT_UPGRADE, SORT_COUNT } Sort;
static const char *const SORT_NAMES[SORT_COUNT] = {"enemy", "weapon", "obstacle", "upgrade"};

static void read_format(const ConfigSection *top, const char *path, Diagnostics *diagnostics) {
    static const char *const known[] = {"format"};
    int format = 0;
    if (!config_find(top, "format"))
        diagnose_error(diagnostics, (Place){path, 1, 1, NULL},
                       "a definition file starts with \"format = %d\"", DEFS_FORMAT);
    for (int i = 0; i < top->entries.count; i++) {
        const ConfigEntry *entry = &top->entries.items[i];
        if (strcmp(entry->key, "format") == 0)
            config_int(entry, 1, DEFS_FORMAT, &format, diagnostics);
        else
            config_unknown_key(entry, known, 1, diagnostics);
    }
}

static bool name_is_plain(const char *name) {
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length < NAME_SIZE && !name[length];
}

// Levels name enemies and obstacles alike, so those two share one set of names.
static bool name_is_taken(const Defs *defs, Sort sort, const char *name) {
    if (sort == SORT_WEAPON)
        return defs_find_weapon(defs, name) != NO_KIND;
    return defs_find_enemy(defs, name) != NO_KIND || defs_find_obstacle(defs, name) != NO_KIND;
}

static void declare(Defs *defs, const ConfigSection *section, Diagnostics *diagnostics) {
    const int sort = string_find(section->type, SORT_NAMES, SORT_COUNT);
    if (sort == SORT_UPGRADE)
        return;
    int *count = sort == SORT_ENEMY    ? &defs->enemy_count
                 : sort == SORT_WEAPON ? &defs->weapon_count
                                       : &defs->obstacle_count;
    if (sort < 0) {
        diagnose_error(diagnostics, section->place,
                       "%s: a heading starts with enemy, weapon, obstacle or upgrade",
                       section->type);
    } else if (!name_is_plain(section->name)) {
        diagnose_error(diagnostics, section->place,
                       "give it a name of 1 to %d small letters, digits or _, as in [%s wasp]",
                       NAME_SIZE - 1, section->type);
    } else if (name_is_taken(defs, (Sort)sort, section->name)) {
        diagnose_error(diagnostics, section->place, "%s is defined twice; rename or remove one",
                       section->name);
    } else if (*count == MAX_KINDS) {
        diagnose_error(diagnostics, section->place, "there can be at most %d kinds of %s",
                       MAX_KINDS, section->type);
    } else {
        char *name = sort == SORT_ENEMY    ? defs->enemies[*count].name
                     : sort == SORT_WEAPON ? defs->weapons[*count].name
                                           : defs->obstacles[*count].name;
        string_set(name, NAME_SIZE, section->name);
        (*count)++;
    }
}

static void read_upgrade(Defs *defs, const ConfigSection *section, Diagnostics *diagnostics) {
    static const char *const known[] = {"stacks"};
    const ConfigEntry heading = {"upgrade", section->name, section->name, section->place,
                                 section->place};
    int upgrade = 0;
    if (!config_choice(&heading, UPGRADE_NAMES, UPGRADE_COUNT, &upgrade, diagnostics))
        return;
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "stacks") == 0)
            config_int(entry, 0, MAX_STACKS, &defs->upgrade_stacks[upgrade], diagnostics);
        else
            config_unknown_key(entry, known, 1, diagnostics);
    }
}

static void define(Defs *defs, const ConfigSection *section, Diagnostics *diagnostics) {
    const int sort = string_find(section->type, SORT_NAMES, SORT_COUNT);
    const int enemy = defs_find_enemy(defs, section->name);
    const int weapon = defs_find_weapon(defs, section->name);
    const int obstacle = defs_find_obstacle(defs, section->name);
    if (sort == SORT_ENEMY && enemy != NO_KIND)
        keys_read_enemy(&defs->enemies[enemy], section, defs, diagnostics);
    else if (sort == SORT_WEAPON && weapon != NO_KIND)
        keys_read_weapon(&defs->weapons[weapon], section, defs, diagnostics);
    else if (sort == SORT_OBSTACLE && obstacle != NO_KIND)
        keys_read_obstacle(&defs->obstacles[obstacle], section, defs, diagnostics);
    else if (sort == SORT_UPGRADE)
        read_upgrade(defs, section, diagnostics);
}

// Names come first, so that a kind can refer to one that is defined later or in another file.
static Defs *defs_from(const Config *configs, int count, const char *origin,
                       Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Defs *defs = NEW(Defs);
    for (int i = 0; i < count; i++)
        for (int s = 1; s < configs[i].sections.count; s++)
            declare(defs, &configs[i].sections.items[s], diagnostics);
    for (int i = 0; i < count; i++)
        for (int s = 1; s < configs[i].sections.count; s++)
            define(defs, &configs[i].sections.items[s], diagnostics);
    if (defs->weapon_count == 0 || defs->weapons[0].ammo != 0)
        diagnose_error(diagnostics, (Place){.path = origin},
                       "the definitions (weapons.def) need a first [weapon] with ammo = 0, for "
                       "ships to fall back on");
    if (diagnostics->errors == errors_before)
        return defs;
    free(defs);
    return NULL;
}

static void write_source(const Config *configs, int count, Text *source) {
    text_format(source, "format = %d\n", DEFS_FORMAT);
    for (int i = 0; i < count; i++) {
        for (int s = 1; s < configs[i].sections.count; s++) {
            const ConfigSection *section = &configs[i].sections.items[s];
            text_format(source, "[%s %s]\n", section->type, section->name);
            for (int e = 0; e < section->entries.count; e++)
                text_format(source, "%s = %s\n", section->entries.items[e].key,
                            section->entries.items[e].value);
        }
    }
}

Defs *defs_load(const char *folder, Text *source, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    PathList paths = folder_list(folder, ".def");
    Config *configs = NEW_ARRAY(Config, paths.count);
    for (int i = 0; i < paths.count; i++)
        if (config_load(&configs[i], paths.items[i], diagnostics))
            read_format(&configs[i].sections.items[0], paths.items[i], diagnostics);
    Defs *defs = NULL;
    if (diagnostics->errors == errors_before)
        defs = defs_from(configs, paths.count, folder, diagnostics);
    if (defs && source)
        write_source(configs, paths.count, source);
    for (int i = 0; i < paths.count; i++)
        config_free(&configs[i]);
    free(configs);
    path_list_free(&paths);
    return defs;
}

Defs *defs_parse(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Config config = {0};
    if (config_parse(&config, path, bytes, size, diagnostics))
        read_format(&config.sections.items[0], path, diagnostics);
    Defs *defs = NULL;
    if (diagnostics->errors == errors_before)
        defs = defs_from(&config, 1, path, diagnostics);
    config_free(&config);
    return defs;
}
