// Reads the keys of a [weapon] that say how its shots look.
#include <string.h>

#include "content/looks/art_keys.h"

#define USUAL_STREAK 52.0f

static const char *const TRAIL_NAMES[TRAIL_COUNT] = {"none", "smoke", "wake", "long_wake"};

static const Key LOOK_KEYS[] = {
    KEY(ShotLook, flash, KEY_NUMBER, 0, 200),  KEY(ShotLook, kick, KEY_NUMBER, 0, 20),
    KEY(ShotLook, streak, KEY_NUMBER, 0, 200), CHOICE_KEY(ShotLook, trail, TRAIL_NAMES),
    KEY(ShotLook, casing, KEY_FLAG, 0, 0),     KEY(ShotLook, flame, KEY_FLAG, 0, 0),
};

// What a key that is left out comes to. Definitions of release 1.0 have none of the keys, and
// these are the looks that it chose for them.
static const ShotLook DEFAULTS[] = {
    {.stand_in = "blaster", .player_color = true, .flash = 24, .kick = 0.7f},
    {.stand_in = "scatter",
     .color = 0xffd98a,
     .flash = 44,
     .kick = 4,
     .streak = 30,
     .casing = true},
    {.stand_in = "repeater", .color = 0xfff0a0, .flash = 22, .kick = 0.6f, .casing = true},
    {.stand_in = "ricochet",
     .color = 0x7dffc4,
     .flash = 26,
     .kick = 1.2f,
     .trail = TRAIL_WAKE,
     .casing = true},
    {.stand_in = "rail", .color = 0x8fc4ff, .flash = 56, .kick = 7},
    {.stand_in = "rocket", .color = 0xffab4a, .flash = 40, .kick = 4.5f, .trail = TRAIL_SMOKE},
    {.stand_in = "flamer", .color = 0xff9a2e, .flash = 14, .kick = 0.15f, .flame = true},
    {.stand_in = "seeker", .color = 0xb5ff7a, .flash = 22, .kick = 1, .trail = TRAIL_LONG_WAKE},
    {.stand_in = "ram", .player_color = true, .flash = 36, .kick = 6},
    {.stand_in = "saw", .color = 0xcfe6ff, .flash = 22, .kick = 2.5f},
    {.stand_in = "tractor", .player_color = true, .flash = 18, .kick = 0.3f, .streak = 20},
    {.stand_in = "well", .player_color = true, .flash = 30, .kick = 3},
    {.stand_in = "cannon", .color = 0xffd98a, .flash = 60, .kick = 9},
    {.stand_in = "frost", .color = 0xd8f4ff, .flash = 16, .kick = 0.3f, .streak = 24},
};

static const ShotLook *defaults_named(const char *name) {
    for (int i = 0; i < COUNT_OF(DEFAULTS); i++)
        if (strcmp(DEFAULTS[i].stand_in, name) == 0)
            return &DEFAULTS[i];
    return NULL;
}

// The shipped weapon that it acts most like.
static const char *nearest_shipped(const WeaponDef *weapon) {
    if (weapon->type == SHOT_WELL || weapon->type == SHOT_BALL)
        return weapon->type == SHOT_WELL ? "well" : "cannon";
    if (weapon->type != SHOT_BULLET)
        return weapon->type == SHOT_RAY ? "rail" : weapon->type == SHOT_WAVE ? "ram" : "saw";
    if (weapon->chill > 0 || weapon->gather > 0)
        return weapon->chill > 0 ? "frost" : "tractor";
    if (weapon->blast_radius > 0)
        return "rocket";
    if (weapon->burn > 0)
        return "flamer";
    if (weapon->homing > 0)
        return "seeker";
    if (weapon->bounces > 0)
        return "ricochet";
    return weapon->pellets > 1 ? "scatter" : "blaster";
}

static const char *value_of(const DefSection *section, const char *key, const char *usual) {
    const ConfigEntry *entry = config_find(&section->merged, key);
    return entry ? entry->value : usual;
}

static ShotLook default_look(const DefSection *section, const WeaponDef *weapon) {
    float radii[MAX_LINEAGE] = {0};
    const ShotLook *found = NULL;
    const DefSection *link = section;
    for (int i = 0; link && i < MAX_LINEAGE; i++, link = link->parent) {
        if (!string_equal_fold(value_of(link, "type", "bullet"),
                               value_of(section, "type", "bullet")))
            continue;
        radii[i] = USUAL_SHOT_RADIUS;
        number_parse(value_of(link, "radius", ""), &radii[i]);
        found = found || section_shuns_shipped_art(link) ? found : defaults_named(link->name);
    }
    ShotLook look = *(found ? found : defaults_named(nearest_shipped(weapon)));
    look.streak = look.streak > 0 ? look.streak : USUAL_STREAK;
    memcpy(look.radii, radii, sizeof radii);
    return look;
}

// `tint` colours the shots too, unless `color` is set at least as near.
static void read_color(const DefReader *reader, const DefSection *section, WeaponDef *weapon) {
    ShotLook *look = &weapon->shot;
    const ShotLook drawn = *look;
    const ConfigEntry *entry = config_find(&section->merged, "color");
    if (entry) {
        look->player_color = string_equal_fold(entry->value, "player");
        if (!look->player_color)
            config_color(entry, &look->color, reader->diagnostics);
    }
    if (weapon->art.tinted && weapon->art.tint_link < art_key_link(section, "color")) {
        look->player_color = false;
        look->color = weapon->art.tint;
    }
    look->recolored = look->player_color != drawn.player_color ||
                      (!look->player_color && look->color != drawn.color);
}

void weapon_art_read(const DefReader *reader, const DefSection *section, WeaponDef *weapon) {
    kind_art_read(reader, section, &weapon->art);
    weapon->shot = default_look(section, weapon);
    art_key_read_named(reader, section, "shot_sprite", &weapon->shot.sprite);
    read_color(reader, section, weapon);
    for (int i = 0; i < COUNT_OF(LOOK_KEYS); i++) {
        const ConfigEntry *entry = config_find(&section->merged, LOOK_KEYS[i].name);
        if (entry)
            keys_read_entry(reader, KEY_TABLE(LOOK_KEYS), entry, (char *)&weapon->shot);
    }
    static const char *const OF_BULLETS[] = {"streak", "trail", "flame"};
    for (int i = 0; i < COUNT_OF(OF_BULLETS) && weapon->type != SHOT_BULLET; i++)
        keys_warn_unused(reader, section, OF_BULLETS[i], "it fires no bullets");
    if (weapon->type == SHOT_RAY)
        keys_warn_unused(reader, section, "shot_sprite", "a ray has no sprite");
}
