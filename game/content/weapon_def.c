// Reads a [weapon] section.
#include "content/looks/art_keys.h"

static const char *const SHOT_NAMES[SHOT_TYPE_COUNT] = {"bullet", "ray",  "wave",
                                                        "disc",   "well", "ball"};

static const Key WEAPON_KEYS[] = {
    CHOICE_KEY(WeaponDef, type, SHOT_NAMES),
    KEY(WeaponDef, damage, KEY_NUMBER, 0.01f, 10000),
    KEY(WeaponDef, reload, KEY_SECONDS, 0.02f, 60),
    KEY(WeaponDef, ammo, KEY_WHOLE, 0, 9999),
    KEY(WeaponDef, pellets, KEY_WHOLE, 1, 64),
    KEY(WeaponDef, spread, KEY_NUMBER, 0, 360),
    KEY(WeaponDef, heat_spread, KEY_NUMBER, 0, 360),
    KEY(WeaponDef, speed, KEY_PER_SECOND, 10, 6000),
    KEY(WeaponDef, range, KEY_NUMBER, 16, 8192),
    KEY(WeaponDef, radius, KEY_NUMBER, 0.5f, 64),
    KEY(WeaponDef, knockback, KEY_PER_SECOND, 0, 1200),
    KEY(WeaponDef, recoil, KEY_PER_SECOND, 0, 1200),
    KEY(WeaponDef, bounces, KEY_WHOLE, 0, 16),
    KEY(WeaponDef, bounce_gain, KEY_NUMBER, 0, 2),
    KEY(WeaponDef, pierce, KEY_WHOLE, 0, 99),
    KEY(WeaponDef, homing, KEY_PER_SECOND, 0, 3600),
    KEY(WeaponDef, blast_radius, KEY_NUMBER, 0, 512),
    KEY(WeaponDef, blast_damage, KEY_NUMBER, 0, 10000),
    KEY(WeaponDef, burn, KEY_SECONDS, 0, 60),
    KEY(WeaponDef, chill, KEY_SECONDS, 0, 60),
    KEY(WeaponDef, gather, KEY_NUMBER, 0, 512),
    KEY(WeaponDef, reach, KEY_NUMBER, 16, 256),
    KEY(WeaponDef, linger, KEY_SECONDS, 0.1f, 10),
    KEY(WeaponDef, replaceable, KEY_FLAG, 0, 0),
    WEAPON_ART_KEYS,
};

void weapon_def_read(const DefReader *reader, const DefSection *section) {
    WeaponDef *weapon = &reader->defs->weapons[section->kind];
    weapon->look = section_lineage(section);
    weapon->damage = 1;
    weapon->reload = 10;
    weapon->pellets = 1;
    weapon->speed = 12;
    weapon->range = 18 * TILE;
    weapon->radius = USUAL_SHOT_RADIUS;
    weapon->reach = 4 * TILE;
    weapon->linger = 2 * TICKS_PER_SECOND;
    keys_read_section(reader, KEY_TABLE(WEAPON_KEYS), section, (char *)weapon);
    weapon_art_read(reader, section, weapon);
}
