#include "view/check/art_names.h"

#include <string.h>

#include "base/os/file.h"
#include "base/text/value.h"
#include "content/looks/art_keys.h"
#include "content/looks/theme_files.h"
#include "content/parts.h"
#include "view/actors/kind_sprite.h"

// Frees `known`.
static void warn_missing(Place place, const char *what, const char *prefix, const char *name,
                         PathList *known, Diagnostics *diagnostics) {
    const char *meant = diagnostics->warnings < DIAGNOSTICS_KEPT
                            ? string_suggest(name, (const char *const *)known->items, known->count)
                            : NULL;
    diagnose_warning(diagnostics, place, "there is no %s %s%s, so another stands in for it%s%s%s",
                     what, prefix, name, meant ? ": did you mean " : "", meant ? meant : "",
                     meant ? "?" : "");
    path_list_free(known);
}

static void check_sprite(const Canvas *canvas, const char *prefix, const char *name, Place place,
                         Diagnostics *diagnostics) {
    if (!name[0] || sprite_named(canvas, prefix, name) != NO_SPRITE)
        return;
    PathList known = {0};
    prefix = strchr(name, '/') ? "" : prefix;
    canvas_list_sprites(canvas, prefix, &known);
    warn_missing(place, "sprite", prefix, name, &known, diagnostics);
}

static void check_effect(const SoundBank *bank, const char *name, Place place,
                         Diagnostics *diagnostics) {
    if (bank_find(bank, name))
        return;
    PathList known = {0};
    for (int i = 0; i < bank->effects.count; i++)
        LIST_PUSH(&known, string_copy(bank->effects.items[i].name));
    warn_missing(place, "sound", "sound/effects/", name, &known, diagnostics);
}

void art_names_check_piece(const SoundBank *bank, const char *name, Place place,
                           Diagnostics *diagnostics) {
    if (bank_find_piece(bank, name))
        return;
    PathList known = {0};
    for (int i = 0; i < bank->pieces.count; i++)
        LIST_PUSH(&known, string_copy(bank->pieces.items[i].name));
    warn_missing(place, "piece", "sound/music/", name, &known, diagnostics);
}

static void check_props(const Decor *decor, const ThemeDef *theme, Place place,
                        Diagnostics *diagnostics) {
    const char *names[MAX_DECOR_KINDS];
    for (int i = 0; i < decor->count; i++)
        names[i] = decor->kinds[i].name;
    for (int i = 0; i < theme->prop_count; i++)
        if (!decor_find(decor, theme->props[i]))
            diagnose_unknown(diagnostics, place, "decor", theme->props[i], names, decor->count);
}

static const char *sprite_folder(const char *heading) {
    static const char *const FOLDERS[][2] = {{"enemy", "enemies/"},
                                             {"weapon", "weapons/"},
                                             {"obstacle", "obstacles/"},
                                             {"bullet", "bullets/"}};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++)
        if (strcmp(heading, FOLDERS[i][0]) == 0)
            return FOLDERS[i][1];
    return NULL;
}

// The definitions' own readers report what is wrong with a value.
static void check_entry(ArtAtHand art, const char *heading, const ConfigEntry *entry,
                        Diagnostics *diagnostics) {
    const char *key = entry->key;
    const Place place = entry->value_place;
    Diagnostics ignored = {0};
    char name[ART_NAME_SIZE] = "";
    PartDef part = {0};
    art_entry_read_name(entry, name, &ignored);
    if (strcmp(key, "body") == 0 || string_starts_with(key, "part_"))
        parts_read_part(entry, &part, &ignored);
    diagnostics_free(&ignored);
    check_sprite(art.canvas, "enemies/", part.sprite, place, diagnostics);
    if (!name[0] || string_equal_fold(name, "default"))
        return;
    if (strcmp(key, "sprite") == 0 && sprite_folder(heading))
        check_sprite(art.canvas, sprite_folder(heading), name, place, diagnostics);
    else if (strcmp(key, "shot_sprite") == 0)
        check_sprite(art.canvas, "fx/shot_", name, place, diagnostics);
    else if (path_has_suffix(key, "sound"))
        check_effect(art.bank, name, place, diagnostics);
    else if (path_has_suffix(key, "music"))
        art_names_check_piece(art.bank, name, place, diagnostics);
}

static void check_has_art(const Canvas *canvas, const ConfigSection *section, const Lineage *look,
                          const KindArt *art, Diagnostics *diagnostics) {
    const char *folder = sprite_folder(section->type);
    if (!art->sprite.name[0] && !art->tinted &&
        kind_sprite_find(canvas, folder, look, &art->sprite).sprite == NO_SPRITE)
        diagnose_warning(diagnostics, section->place,
                         "%s has no art, so a stand-in is drawn: add sprites/%s%s.svg or .png, or "
                         "borrow another's with like or sprite",
                         look->names[0], folder, look->names[0]);
}

// The pack's sprite that seems meant for a kind that has none, or NULL. It has the kind's name in a
// folder that the game does not look in, or nearly that name in the right folder.
static const char *find_stray_sprite(ArtAtHand art, const char *folder, const char *kind,
                                     const PathList *sprites) {
    enum { FOLDER_STEM = 3 }; // letters that make "enemy/" a try at "enemies/"
    const size_t prefix = strlen(folder);
    LIST(const char *) beside = {0};
    const char *misplaced = NULL;
    for (int i = 0; i < sprites->count; i++) {
        const char *path = sprites->items[i], *name = path_name(path);
        if (!sprite_is_from_pack(art.canvas, canvas_sprite(art.canvas, path)))
            continue;
        if (strncmp(path, folder, prefix) == 0 && name == path + prefix)
            LIST_PUSH(&beside, name);
        else if ((name == path || strncmp(path, folder, FOLDER_STEM) == 0) &&
                 string_equal_fold(name, kind))
            misplaced = path;
    }
    const char *misspelt = string_suggest(kind, beside.items, beside.count);
    free((void *)beside.items);
    return misspelt && !strstr(text_string(&art.defs->source), misspelt) ? misspelt - prefix
                                                                         : misplaced;
}

static void check_stray_sprites(ArtAtHand art, const ConfigSection *section,
                                Diagnostics *diagnostics) {
    const char *folder = sprite_folder(section->type);
    if (!folder || config_find(section, "sprite") || diagnostics->warnings >= DIAGNOSTICS_KEPT ||
        sprite_named(art.canvas, folder, section->name) != NO_SPRITE)
        return;
    PathList sprites = {0};
    canvas_list_sprites(art.canvas, "", &sprites);
    const char *stray = find_stray_sprite(art, folder, section->name, &sprites);
    if (stray)
        diagnose_warning(diagnostics, section->place,
                         "%s does not use the picture sprites/%s: for that, call it sprites/%s%s",
                         section->name, stray, folder, section->name);
    path_list_free(&sprites);
}

static int kind_of(const Defs *defs, const ConfigSection *section, Sort sort) {
    return strcmp(section->type, SORTS[sort].heading) == 0 ? defs_find(defs, sort, section->name)
                                                           : NO_KIND;
}

// A door has a sprite for each colour of key, and a weapon with a colour of its own dyes its icon.
static void check_kind(ArtAtHand art, const ConfigSection *section, Diagnostics *diagnostics) {
    const Defs *defs = art.defs;
    const int enemy = kind_of(defs, section, SORT_ENEMY),
              weapon = kind_of(defs, section, SORT_WEAPON);
    const int obstacle = kind_of(defs, section, SORT_OBSTACLE);
    if (enemy != NO_KIND)
        check_has_art(art.canvas, section, &defs->enemies[enemy].look, &defs->enemies[enemy].art,
                      diagnostics);
    if (weapon != NO_KIND && !defs->weapons[weapon].shot.recolored)
        check_has_art(art.canvas, section, &defs->weapons[weapon].look, &defs->weapons[weapon].art,
                      diagnostics);
    if (obstacle != NO_KIND && !obstacle_def_traits(&defs->obstacles[obstacle])->takes_key)
        check_has_art(art.canvas, section, &defs->obstacles[obstacle].look,
                      &defs->obstacles[obstacle].art, diagnostics);
}

void art_names_check(ArtAtHand art, const ConfigSection *section, Diagnostics *diagnostics) {
    for (int i = 0; i < section->entries.count; i++)
        check_entry(art, section->type, &section->entries.items[i], diagnostics);
    const int theme = kind_of(art.defs, section, SORT_THEME);
    const ConfigEntry *props = config_find(section, "props");
    if (theme != NO_KIND && props && art.decor)
        check_props(art.decor, &art.defs->themes[theme], props->value_place, diagnostics);
}

typedef bool LoadFile(Config *config, const char *path, Diagnostics *diagnostics);

// Frees `paths`. A file that is not valid has been reported with the definitions.
static void check_files(ArtAtHand art, PathList paths, LoadFile *load, Diagnostics *diagnostics) {
    for (int i = 0; i < paths.count; i++) {
        Diagnostics ignored = {0};
        Config config = {0};
        const bool loaded = load(&config, paths.items[i], &ignored);
        for (int k = 1; loaded && k < min_int(config.sections.count, MAX_SECTIONS); k++) {
            check_kind(art, &config.sections.items[k], diagnostics);
            check_stray_sprites(art, &config.sections.items[k], diagnostics);
            art_names_check(art, &config.sections.items[k], diagnostics);
        }
        config_free(&config);
        diagnostics_free(&ignored);
    }
    path_list_free(&paths);
}

void art_names_check_files(ArtAtHand art, SearchPath search, Diagnostics *diagnostics) {
    char *folder = path_join(search_path_top(search), "defs");
    check_files(art, folder_list(folder, ".def"), config_load, diagnostics);
    check_files(art, theme_files_beside(folder), theme_file_load, diagnostics);
    free(folder);
}
