#include "view/actors/art.h"

#include <string.h>

#include "view/fixture_style.h"

enum { SPRITE_NAME_SIZE = 3 * NAME_SIZE };

SpriteId art_named(const Canvas *canvas, const char *prefix, const char *name) {
    char path[SPRITE_NAME_SIZE];
    string_set(path, sizeof path, prefix);
    const size_t used = strlen(path);
    string_set(path + used, sizeof path - used, name);
    return canvas_sprite(canvas, path);
}

SpriteId art_for_player(const Canvas *canvas, const char *prefix, int player) {
    const char number[] = {(char)('1' + player), '\0'};
    return art_named(canvas, prefix, number);
}

static SpriteId or_fallback(const Canvas *canvas, SpriteId sprite, const char *fallback) {
    return sprite != NO_SPRITE ? sprite : canvas_sprite(canvas, fallback);
}

// Returns NULL for a part after the first that names no sprite.
static const char *part_sprite_name(const EnemyDef *def, int part) {
    if (def->parts[part].sprite[0] != '\0')
        return def->parts[part].sprite;
    return part == 0 ? def->name : NULL;
}

static const char *enemy_folder(const char *name) {
    return strchr(name, '/') ? "" : "enemies/";
}

SpriteId art_enemy_part(const Canvas *canvas, const EnemyDef *def, int part) {
    const char *name = part_sprite_name(def, part);
    if (!name)
        return NO_SPRITE;
    return or_fallback(canvas, art_named(canvas, enemy_folder(name), name), "enemies/unknown");
}

// A fixture that takes a key has a sprite for each colour.
static void fallback_name(ObstacleRole role, KeyColor color, char name[SPRITE_NAME_SIZE]) {
    const char *fallback = FIXTURE_STYLES[role].fallback;
    const bool keyed = FIXTURE_TRAITS[role].takes_key;
    snprintf(name, SPRITE_NAME_SIZE, "obstacles/%s%s%s", fallback ? fallback : ROLE_NAMES[role],
             keyed ? "_" : "", keyed ? KEY_COLOR_NAMES[color] : "");
}

SpriteId art_obstacle(const Canvas *canvas, const ObstacleDef *def, KeyColor color) {
    const SpriteId own = art_named(canvas, "obstacles/", def->name);
    if (own != NO_SPRITE)
        return own;
    if (fixture_style(def)->round_fallbacks && def->shape.type == SHAPE_CIRCLE)
        return art_named(canvas, "obstacles/", def->blast_radius > 0 ? "barrel" : "pillar");
    char name[SPRITE_NAME_SIZE];
    fallback_name(def->role, color, name);
    return canvas_sprite(canvas, name);
}

SpriteId art_weapon(const Canvas *canvas, const WeaponDef *def) {
    return or_fallback(canvas, art_named(canvas, "weapons/", def->name), "weapons/blaster");
}

SpriteId art_pickup(const Canvas *canvas, PickupKind kind, int detail) {
    return kind == PICKUP_KEY ? art_named(canvas, "pickups/key_", KEY_COLOR_NAMES[detail])
                              : art_named(canvas, "pickups/", PICKUP_NAMES[kind]);
}

void art_require(const Canvas *canvas, const char *prefix, const char *const *names, int count,
                 Diagnostics *diagnostics) {
    for (int i = 0; i < count; i++) {
        char path[SPRITE_NAME_SIZE];
        snprintf(path, sizeof path, "%s%s", prefix, names[i]);
        canvas_require_sprite(canvas, path, diagnostics);
    }
}

static void report_fallback(const char *assets, const char *folder, const char *name,
                            Diagnostics *diagnostics) {
    Text path = {0};
    text_format(&path, "%s/sprites/%s%s.svg", assets, folder, name);
    diagnose_warning(diagnostics, (Place){.path = path.data},
                     "this sprite is missing, so another stands in for it");
    text_free(&path);
}

void art_report_fallbacks(const Canvas *canvas, const char *assets, const Defs *defs,
                          Diagnostics *diagnostics) {
    for (int i = 0; i < defs->weapon_count; i++)
        if (art_named(canvas, "weapons/", defs->weapons[i].name) == NO_SPRITE)
            report_fallback(assets, "weapons/", defs->weapons[i].name, diagnostics);
    for (int i = 0; i < defs->enemy_count; i++)
        for (int part = 0; part < defs->enemies[i].part_count; part++) {
            const char *name = part_sprite_name(&defs->enemies[i], part);
            if (name && art_named(canvas, enemy_folder(name), name) == NO_SPRITE)
                report_fallback(assets, enemy_folder(name), name, diagnostics);
        }
}

// The sprites that rigs.def names are checked when that file is read.
void art_require_built_in(const Canvas *canvas, Diagnostics *diagnostics) {
    static const char *const BUILT_IN[] = {
        "enemies/mortar_shell",
        "enemies/unknown",
        "obstacles/conveyor_arrow",
        "obstacles/gate_open",
        "obstacles/glass_cracks",
        "obstacles/glass_shatter",
        "obstacles/pillar",
        "weapons/blaster",
        "ui/bubble",
        "ui/cell",
        "ui/cell_empty",
        "ui/chevron",
        "ui/clock",
        "ui/crosshair",
        "ui/dash",
        "ui/endless",
        "ui/exit",
        "ui/fire",
        "ui/goal",
        "ui/mark_1",
        "ui/mark_2",
        "ui/mark_3",
        "ui/mark_4",
        "ui/marker",
        "ui/pulse",
        "ui/reticle",
        "ui/skull",
        "ui/spark",
        "ui/warning",
    };
    art_require(canvas, "", BUILT_IN, COUNT_OF(BUILT_IN), diagnostics);
    for (ObstacleRole role = 0; role < ROLE_COUNT; role++) {
        const KeyColor colors = FIXTURE_TRAITS[role].takes_key ? KEY_COLOR_COUNT : 1;
        for (KeyColor color = 0; color < colors; color++) {
            char name[SPRITE_NAME_SIZE];
            fallback_name(role, color, name);
            canvas_require_sprite(canvas, name, diagnostics);
        }
    }
    art_require(canvas, "obstacles/lock_", KEY_COLOR_NAMES, KEY_COLOR_COUNT, diagnostics);
}
