#include <string.h>

#include "base/os/file.h"
#include "base/string_index.h"
#include "content/keys.h"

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

// The kinds that format 1 of level files has without a definition. This list must never grow, or a
// user's definition could become an error. For later built-in kinds, schema_find_kind prefers a
// definition of the same name.
static bool name_is_reserved(const char *name) {
    static const char *const RESERVED[] = {"floor",  "wall",  "start", "exit",   "area",
                                           "sign",   "decor", "light", "health", "ammo",
                                           "weapon", "key",   "scrap"};
    return string_find(name, RESERVED, COUNT_OF(RESERVED)) >= 0;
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
    } else if (sort != SORT_WEAPON && name_is_reserved(section->name)) {
        diagnose_error(diagnostics, section->place,
                       "%s already has a meaning in level files; choose another name",
                       section->name);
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

static void read_upgrade(Defs *defs, const ConfigSection *section, bool *upgrades_met,
                         Diagnostics *diagnostics) {
    static const char *const known[] = {"stacks"};
    const ConfigEntry heading = {"upgrade", section->name, section->name, section->place,
                                 section->place};
    int upgrade = 0;
    if (!config_choice(&heading, UPGRADE_NAMES, UPGRADE_COUNT, &upgrade, diagnostics))
        return;
    if (upgrades_met[upgrade])
        diagnose_error(diagnostics, section->place, "%s is defined twice; remove one",
                       section->name);
    upgrades_met[upgrade] = true;
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "stacks") == 0)
            config_int(entry, 0, MAX_STACKS, &defs->upgrade_stacks[upgrade], diagnostics);
        else
            config_unknown_key(entry, known, 1, diagnostics);
    }
}

static void define(Defs *defs, const ConfigSection *section, bool *upgrades_met,
                   Diagnostics *diagnostics) {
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
        read_upgrade(defs, section, upgrades_met, diagnostics);
}

static bool splits_for_ever(const Defs *defs, int kind) {
    for (int deaths = 0; deaths < defs->enemy_count; deaths++) {
        if (kind == NO_KIND || defs->enemies[kind].death_spawns == 0)
            return false;
        kind = defs->enemies[kind].spawns;
    }
    return kind != NO_KIND && defs->enemies[kind].death_spawns > 0;
}

// The checks that need every kind to have been read.
static void check_offspring(const Defs *defs, const ConfigSection *section,
                            Diagnostics *diagnostics) {
    const int kind = defs_find_enemy(defs, section->name);
    if (strcmp(section->type, SORT_NAMES[SORT_ENEMY]) != 0)
        return;
    const EnemyDef *enemy = &defs->enemies[kind];
    if (enemy->death_spawns > 0 && enemy->spawns == NO_KIND)
        diagnose_error(diagnostics, config_find(section, "death_spawns")->key_place,
                       "death_spawns needs a line such as spawns = swarmer, to say of what");
    else if (splits_for_ever(defs, kind))
        diagnose_error(
            diagnostics, config_find(section, "spawns")->value_place,
            "each death would leave more of these for ever; let the last break into nothing");
    if (enemy->lays != NO_KIND && defs->obstacles[enemy->lays].mass == 0)
        diagnose_error(diagnostics, config_find(section, "lays")->value_place,
                       "a %s cannot be laid: only an obstacle with a mass can",
                       defs->obstacles[enemy->lays].name);
}

static bool is_replaceable(const ConfigSection *section) {
    const ConfigEntry *entry = config_find(section, "replaceable");
    Diagnostics ignored = {0}; // a bad value is reported when the section is read
    bool replaceable = false;
    if (entry)
        config_bool(entry, &replaceable, &ignored);
    diagnostics_free(&ignored);
    return replaceable;
}

typedef LIST(const ConfigSection *) SectionList;

// All sections, except each `replaceable` one whose name is also defined without that key. This
// lets a user's kind survive when a later release ships one of the same name.
static SectionList sections_in_force(const Config *configs, int count) {
    SectionList sections = {0};
    StringIndex fixed_weapons = {0}, fixed_objects = {0};
    for (int i = 0; i < count; i++)
        for (int s = 1; s < configs[i].sections.count; s++)
            LIST_PUSH(&sections, &configs[i].sections.items[s]);
    for (int i = 0; i < sections.count; i++) {
        const ConfigSection *section = sections.items[i];
        const int sort = string_find(section->type, SORT_NAMES, SORT_COUNT);
        if (sort != SORT_UPGRADE && !is_replaceable(section))
            string_index_set(sort == SORT_WEAPON ? &fixed_weapons : &fixed_objects, section->name,
                             i);
    }
    int kept = 0;
    for (int i = 0; i < sections.count; i++) {
        const ConfigSection *section = sections.items[i];
        const bool weapon = strcmp(section->type, SORT_NAMES[SORT_WEAPON]) == 0;
        if (!is_replaceable(section) ||
            string_index_find(weapon ? &fixed_weapons : &fixed_objects, section->name) < 0)
            sections.items[kept++] = section;
    }
    sections.count = kept;
    string_index_free(&fixed_weapons);
    string_index_free(&fixed_objects);
    return sections;
}

// Names come first, so that a kind can refer to one that is defined later or in another file.
static Defs *defs_from(const Config *configs, int count, const char *origin,
                       Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    Defs *defs = NEW(Defs);
    bool upgrades_met[UPGRADE_COUNT] = {false};
    SectionList sections = sections_in_force(configs, count);
    for (int i = 0; i < sections.count; i++)
        declare(defs, sections.items[i], diagnostics);
    for (int i = 0; i < sections.count; i++)
        define(defs, sections.items[i], upgrades_met, diagnostics);
    const bool all_read = diagnostics->errors == errors_before;
    for (int i = 0; all_read && i < sections.count; i++)
        check_offspring(defs, sections.items[i], diagnostics);
    free((void *)sections.items);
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

// The first weapon is the fallback, so weapons.def is read before any file of the user's.
static void put_weapons_first(PathList *paths) {
    for (int i = paths->count - 1; i > 0; i--) {
        char *path = paths->items[i];
        if (strcmp(path_name(path), "weapons.def") == 0) {
            paths->items[i] = paths->items[i - 1];
            paths->items[i - 1] = path;
        }
    }
}

Defs *defs_load(const char *folder, Text *source, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    PathList paths = folder_list(folder, ".def");
    put_weapons_first(&paths);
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
