#include "content/keys.h"

#include <stddef.h>
#include <string.h>

#include "content/parts.h"

// Files give times in seconds. KEY_PER_SECOND and KEY_SECONDS convert them to ticks.
typedef enum {
    KEY_NUMBER,
    KEY_PER_SECOND,
    KEY_WHOLE,
    KEY_SECONDS,
    KEY_FLAG,
    KEY_CHOICE,
    KEY_SHAPE,
    KEY_PART, // read by keys_read_enemy; listed so that a typo gets a suggestion
    KEY_ENEMY,
    KEY_OBSTACLE,
} KeyType;

typedef struct {
    const char *name;
    size_t offset;
    KeyType type;
    float min, max;
    const char *const *choices; // `max` of them
} Key;

#define KEY(Def, field, key_type, low, high)                                                       \
    { #field, offsetof(Def, field), key_type, low, high, NULL }
#define CHOICE(Def, field, names)                                                                  \
    { #field, offsetof(Def, field), KEY_CHOICE, 0, COUNT_OF(names), names }

static const char *const SHOT_NAMES[SHOT_TYPE_COUNT] = {"bullet", "ray", "wave", "disc"};

static const Key ENEMY_KEYS[] = {
    CHOICE(EnemyDef, behaviour, BEHAVIOUR_NAMES),
    {"body", 0, KEY_PART, 0, 0, NULL},
    KEY(EnemyDef, hp, KEY_NUMBER, 0.1f, 100000),
    KEY(EnemyDef, speed, KEY_PER_SECOND, 0, 900),
    KEY(EnemyDef, turn, KEY_PER_SECOND, 0, 10800),
    KEY(EnemyDef, mass, KEY_NUMBER, 0, 1000),
    KEY(EnemyDef, touch_damage, KEY_WHOLE, 0, 100),
    KEY(EnemyDef, score, KEY_WHOLE, 0, 100000),
    KEY(EnemyDef, drop_chance, KEY_NUMBER, 0, 1),
    KEY(EnemyDef, range, KEY_NUMBER, 0, 2048),
    KEY(EnemyDef, reload, KEY_SECONDS, 0.02f, 600),
    KEY(EnemyDef, windup, KEY_SECONDS, 0.02f, 60),
    KEY(EnemyDef, shots, KEY_WHOLE, 0, 360),
    KEY(EnemyDef, shot_speed, KEY_PER_SECOND, 10, 1800),
    KEY(EnemyDef, spawns, KEY_ENEMY, 0, 0),
    KEY(EnemyDef, death_spawns, KEY_WHOLE, 0, 32),
    KEY(EnemyDef, lays, KEY_OBSTACLE, 0, 0),
    KEY(EnemyDef, flies, KEY_FLAG, 0, 0),
    KEY(EnemyDef, practice, KEY_FLAG, 0, 0),
    KEY(EnemyDef, boss, KEY_FLAG, 0, 0),
    KEY(EnemyDef, replaceable, KEY_FLAG, 0, 0),
};

static const Key WEAPON_KEYS[] = {
    CHOICE(WeaponDef, type, SHOT_NAMES),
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
    KEY(WeaponDef, replaceable, KEY_FLAG, 0, 0),
};

static const Key OBSTACLE_KEYS[] = {
    CHOICE(ObstacleDef, role, ROLE_NAMES),
    KEY(ObstacleDef, shape, KEY_SHAPE, 0, 0),
    KEY(ObstacleDef, hp, KEY_NUMBER, 0, 100000),
    KEY(ObstacleDef, mass, KEY_NUMBER, 0, 1000),
    KEY(ObstacleDef, speed, KEY_PER_SECOND, 0, 900),
    KEY(ObstacleDef, blast_radius, KEY_NUMBER, 0, 512),
    KEY(ObstacleDef, blast_damage, KEY_NUMBER, 0, 10000),
    KEY(ObstacleDef, drop_chance, KEY_NUMBER, 0, 1),
    KEY(ObstacleDef, score, KEY_WHOLE, 0, 100000),
    KEY(ObstacleDef, replaceable, KEY_FLAG, 0, 0),
};

enum { MAX_KEYS = 32 };

typedef struct {
    const Key *keys;
    int count;
    const Defs *defs;
    Diagnostics *diagnostics;
} KeyReader;

static int read_kind(const KeyReader *reader, const ConfigEntry *entry, KeyType type) {
    const Defs *defs = reader->defs;
    const char *names[MAX_KINDS];
    const int count = type == KEY_ENEMY ? defs->enemy_count : defs->obstacle_count;
    for (int i = 0; i < count; i++)
        names[i] = type == KEY_ENEMY ? defs->enemies[i].name : defs->obstacles[i].name;
    int kind = NO_KIND;
    config_choice(entry, names, count, &kind, reader->diagnostics);
    return kind;
}

static void read_value(const KeyReader *reader, const Key *key, const ConfigEntry *entry,
                       char *def) {
    Diagnostics *diagnostics = reader->diagnostics;
    char *field = def + key->offset;
    float number = key->min;
    switch (key->type) {
    case KEY_NUMBER:
        config_number(entry, key->min, key->max, (float *)field, diagnostics);
        break;
    case KEY_PER_SECOND:
        config_number(entry, key->min, key->max, &number, diagnostics);
        *(float *)field = number / TICKS_PER_SECOND;
        break;
    case KEY_SECONDS:
        config_number(entry, key->min, key->max, &number, diagnostics);
        *(int *)field = round_int(number * TICKS_PER_SECOND);
        break;
    case KEY_WHOLE:
        config_int(entry, (int)key->min, (int)key->max, (int *)field, diagnostics);
        break;
    case KEY_FLAG:
        config_bool(entry, (bool *)field, diagnostics);
        break;
    case KEY_CHOICE:
        config_choice(entry, key->choices, (int)key->max, (int *)field, diagnostics);
        break;
    case KEY_SHAPE:
        parts_read_shape(entry, (Shape *)field, diagnostics);
        break;
    case KEY_ENEMY:
    case KEY_OBSTACLE:
        *(int *)field = read_kind(reader, entry, key->type);
        break;
    case KEY_PART:
        break;
    }
}

static void read_entry(const KeyReader *reader, const ConfigEntry *entry, char *def) {
    const char *names[MAX_KEYS];
    for (int i = 0; i < reader->count; i++)
        names[i] = reader->keys[i].name;
    const int found = string_find(entry->key, names, reader->count);
    if (found < 0)
        config_unknown_key(entry, names, reader->count, reader->diagnostics);
    else
        read_value(reader, &reader->keys[found], entry, def);
}

static void read_section(const KeyReader *reader, const ConfigSection *section, char *def) {
    for (int i = 0; i < section->entries.count; i++)
        read_entry(reader, &section->entries.items[i], def);
}

static void read_body(EnemyDef *enemy, const ConfigEntry *entry, Diagnostics *diagnostics) {
    parts_read_part(entry, &enemy->parts[0], diagnostics);
    if (!vec2_is_zero(enemy->parts[0].shape.center))
        diagnose_error(
            diagnostics, entry->value_place,
            "the body is the enemy's centre, so it takes no \"at\"; use a part for that");
}

void keys_read_enemy(EnemyDef *enemy, const ConfigSection *section, const Defs *defs,
                     Diagnostics *diagnostics) {
    enemy->parts[0].shape = shape_circle(vec2(0, 0), 12);
    enemy->part_count = 1;
    enemy->hp = enemy->mass = 1;
    enemy->turn = 8;
    enemy->reload = 2 * TICKS_PER_SECOND;
    enemy->windup = TICKS_PER_SECOND / 2;
    enemy->shot_speed = 3;
    enemy->spawns = enemy->lays = NO_KIND;

    const KeyReader reader = {ENEMY_KEYS, COUNT_OF(ENEMY_KEYS), defs, diagnostics};
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "body") == 0)
            read_body(enemy, entry, diagnostics);
        else if (strncmp(entry->key, "part_", strlen("part_")) != 0)
            read_entry(&reader, entry, (char *)enemy);
        else if (enemy->part_count < MAX_PARTS)
            parts_read_part(entry, &enemy->parts[enemy->part_count++], diagnostics);
        else
            diagnose_error(diagnostics, entry->key_place,
                           "an enemy has at most %d hitboxes, its body included", MAX_PARTS);
    }
}

void keys_read_weapon(WeaponDef *weapon, const ConfigSection *section, const Defs *defs,
                      Diagnostics *diagnostics) {
    weapon->damage = 1;
    weapon->reload = 10;
    weapon->pellets = 1;
    weapon->speed = 12;
    weapon->range = 18 * TILE;
    weapon->radius = 3;
    const KeyReader reader = {WEAPON_KEYS, COUNT_OF(WEAPON_KEYS), defs, diagnostics};
    read_section(&reader, section, (char *)weapon);
}

void keys_read_obstacle(ObstacleDef *obstacle, const ConfigSection *section, const Defs *defs,
                        Diagnostics *diagnostics) {
    obstacle->shape = shape_rect(vec2(0, 0), vec2(TILE / 2, TILE / 2));
    const KeyReader reader = {OBSTACLE_KEYS, COUNT_OF(OBSTACLE_KEYS), defs, diagnostics};
    read_section(&reader, section, (char *)obstacle);
    if (obstacle->mass > 0 && !obstacle_def_traits(obstacle)->takes_mass)
        diagnose_error(diagnostics, section->place,
                       "a %s stays where it is put, so it takes no mass",
                       ROLE_NAMES[obstacle->role]);
}
