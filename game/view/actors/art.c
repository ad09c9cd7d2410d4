#include "view/actors/art.h"

#include <string.h>

#include "base/math/hash.h"
#include "view/actors/kind_sprite.h"
#include "view/fixture_style.h"

#define HITBOX_SHARE 0.47f       // of a sprite's size: half of it, less the outline
#define STAND_IN_COLOR 0xf58030u // what the stand-ins are drawn in

enum { SPRITE_NAME_SIZE = 2 * ART_NAME_SIZE };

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

// Kinds without art differ at least in colour. None is near the colour of enemy fire.
static SpriteId stand_in(const Canvas *canvas, const EnemyDef *def, const PartDef *part) {
    static const uint32_t COLORS[] = {0xff9a3c, 0xf0c840, 0x8fd850, 0x50c8a8, 0x6a9cf8, 0xa888f0};
    const char *name = part->role == PART_WEAK     ? "enemies/unknown_weak"
                       : part->role == PART_ARMOUR ? "enemies/unknown_armour"
                       : def->boss                 ? "enemies/unknown_boss"
                                                   : "enemies/unknown";
    const SpriteId sprite = or_fallback(canvas, canvas_sprite(canvas, name), "enemies/unknown");
    const uint32_t color = def->art.tinted
                               ? def->art.tint
                               : COLORS[hash_string(HASH_START, def->name) % COUNT_OF(COLORS)];
    return part->role == PART_WEAK
               ? sprite
               : canvas_dye_sprite(canvas, sprite,
                                   (Dye){.from = RGB(STAND_IN_COLOR), .to = RGB(color)});
}

static Vec2 ratio(Vec2 a, Vec2 b) {
    return vec2(a.x / b.x, a.y / b.y);
}

// A sprite that was drawn for no known size keeps its proportions on a round hitbox.
static FittedSprite fit_part(const Canvas *canvas, SpriteId sprite, const Shape *shape,
                             Vec2 drawn_half) {
    if (!vec2_is_zero(drawn_half))
        return (FittedSprite){sprite, ratio(shape->half, drawn_half)};
    Vec2 half = vec2_scale(sprite_size(canvas, sprite), HITBOX_SHARE);
    if (shape->type == SHAPE_CIRCLE)
        half.x = half.y = max_float(half.y, half.x / 2);
    return (FittedSprite){sprite, ratio(shape->half, half)};
}

FittedSprite art_enemy_part(const Canvas *canvas, const EnemyDef *def, int part) {
    const PartDef *hitbox = &def->parts[part];
    const KindSprite body = kind_sprite_find(canvas, "enemies/", &def->look, &def->art.sprite);
    const SpriteId sprite = part == 0           ? body.sprite
                            : hitbox->sprite[0] ? sprite_named(canvas, "enemies/", hitbox->sprite)
                                                : NO_SPRITE;
    if (sprite != NO_SPRITE)
        return fit_part(canvas, kind_sprite_tinted(canvas, sprite, &def->art, body.link),
                        &hitbox->shape,
                        part == 0 ? kind_sprite_half(canvas, body, &def->art)
                                  : sprite_drawn_half(canvas, sprite, hitbox->drawn_half));
    if (part > 0 && !hitbox->sprite[0] && body.sprite != NO_SPRITE &&
        body.link <= hitbox->first_link)
        return (FittedSprite){NO_SPRITE, {1, 1}};
    const SpriteId substitute = stand_in(canvas, def, hitbox);
    return fit_part(canvas, substitute, &hitbox->shape,
                    vec2_scale(sprite_size(canvas, substitute), 0.5f));
}

// A fixture that takes a key has a sprite for each colour.
static void fallback_name(ObstacleRole role, KeyColor color, char name[SPRITE_NAME_SIZE]) {
    const char *fallback = FIXTURE_STYLES[role].fallback;
    const bool keyed = FIXTURE_TRAITS[role].takes_key;
    snprintf(name, SPRITE_NAME_SIZE, "obstacles/%s%s%s", fallback ? fallback : ROLE_NAMES[role],
             keyed ? "_" : "", keyed ? KEY_COLOR_NAMES[color] : "");
}

static SpriteId obstacle_fallback(const Canvas *canvas, const ObstacleDef *def, KeyColor color) {
    if (fixture_style(def)->round_fallbacks && def->shape.type == SHAPE_CIRCLE)
        return art_named(canvas, "obstacles/", def->blast_radius > 0 ? "barrel" : "pillar");
    char name[SPRITE_NAME_SIZE];
    fallback_name(def->role, color, name);
    return canvas_sprite(canvas, name);
}

FittedSprite art_obstacle_fitted(const Canvas *canvas, const ObstacleDef *def, KeyColor color,
                                 Vec2 half) {
    const KindSprite found = kind_sprite_find(canvas, "obstacles/", &def->look, &def->art.sprite);
    const SpriteId sprite =
        found.sprite != NO_SPRITE ? found.sprite : obstacle_fallback(canvas, def, color);
    Vec2 drawn_half = kind_sprite_half(canvas, found, &def->art);
    if (vec2_is_zero(drawn_half))
        drawn_half = vec2_scale(sprite_size(canvas, sprite), HITBOX_SHARE);
    return (FittedSprite){kind_sprite_tinted(canvas, sprite, &def->art, found.link),
                          ratio(half, drawn_half)};
}

SpriteId art_obstacle(const Canvas *canvas, const ObstacleDef *def, KeyColor color) {
    return art_obstacle_fitted(canvas, def, color, def->shape.half).sprite;
}

// A borrowed icon takes the colour of the weapon's shots, where that is its own.
SpriteId art_weapon(const Canvas *canvas, const WeaponDef *def) {
    const KindSprite found = kind_sprite_find(canvas, "weapons/", &def->look, &def->art.sprite);
    const SpriteId icon = or_fallback(canvas, found.sprite, "weapons/blaster");
    if (!def->art.tinted && found.link > 0 && def->shot.recolored && !def->shot.player_color)
        return canvas_dye_sprite(canvas, icon, (Dye){.to = RGB(def->shot.color)});
    return kind_sprite_tinted(canvas, icon, &def->art, found.link);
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
    for (const WeaponDef *def = defs->weapons; def < defs->weapons + defs->weapon_count; def++)
        if (kind_sprite_find(canvas, "weapons/", &def->look, &def->art.sprite).sprite == NO_SPRITE)
            report_fallback(assets, "weapons/", def->name, diagnostics);
    for (const UpgradeDef *def = defs->upgrades; def < defs->upgrades + defs->upgrade_count; def++)
        if (def->stacks > 0 &&
            kind_sprite_find(canvas, "upgrades/", &def->look, &def->art.sprite).sprite == NO_SPRITE)
            report_fallback(assets, "upgrades/", def->name, diagnostics);
    for (int i = 0; i < defs->combination_count; i++) {
        const CombinationDef *def = &defs->combinations[i];
        if (def->enabled &&
            kind_sprite_find(canvas, "upgrades/", &def->look, &def->art.sprite).sprite == NO_SPRITE)
            report_fallback(assets, "upgrades/", def->name, diagnostics);
    }
    for (const EnemyDef *def = defs->enemies; def < defs->enemies + defs->enemy_count; def++) {
        if (kind_sprite_find(canvas, "enemies/", &def->look, &def->art.sprite).sprite == NO_SPRITE)
            report_fallback(assets, "enemies/", def->name, diagnostics);
        for (int part = 1; part < def->part_count; part++) {
            const char *name = def->parts[part].sprite;
            if (name[0] && sprite_named(canvas, "enemies/", name) == NO_SPRITE)
                report_fallback(assets, strchr(name, '/') ? "" : "enemies/", name, diagnostics);
        }
    }
}

// The sprites that rigs.def names are checked when that file is read.
void art_require_built_in(const Canvas *canvas, Diagnostics *diagnostics) {
    static const char *const BUILT_IN[] = {
        "enemies/mortar_shell",
        "enemies/unknown",
        "obstacles/bridge_cracks",
        "obstacles/conveyor_arrow",
        "obstacles/fan_grille",
        "obstacles/fan_rotor",
        "obstacles/gate_open",
        "obstacles/gate_timer",
        "obstacles/ice_sheet",
        "obstacles/live_wall_glow",
        "obstacles/moving_wall_hub",
        "obstacles/wall_bricks",
        "obstacles/wall_damage_1",
        "obstacles/wall_damage_2",
        "obstacles/wall_damage_3",
        "obstacles/wall_fracture",
        "obstacles/wall_rubble",
        "obstacles/glass_cracks",
        "obstacles/glass_shatter",
        "obstacles/pillar",
        "ships/hook_claw",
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
