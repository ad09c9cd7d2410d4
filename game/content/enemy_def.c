// Reads an [enemy] section.
#include <string.h>

#include "content/looks/art_keys.h"
#include "content/parts.h"

static const Key ENEMY_KEYS[] = {
    CHOICE_KEY(EnemyDef, behaviour, BEHAVIOUR_NAMES),
    OTHER_KEY("body"),
    ENEMY_ART_KEYS,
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
    KIND_KEY(EnemyDef, spawns, SORT_ENEMY),
    KEY(EnemyDef, death_spawns, KEY_WHOLE, 0, 32),
    KIND_KEY(EnemyDef, lays, SORT_OBSTACLE),
    KEY(EnemyDef, flies, KEY_FLAG, 0, 0),
    KEY(EnemyDef, practice, KEY_FLAG, 0, 0),
    KEY(EnemyDef, boss, KEY_FLAG, 0, 0),
    KEY(EnemyDef, replaceable, KEY_FLAG, 0, 0),
};

static void read_body(EnemyDef *enemy, const ConfigEntry *entry, Diagnostics *diagnostics) {
    parts_read_part(entry, &enemy->parts[0], diagnostics);
    if (!vec2_is_zero(enemy->parts[0].shape.center))
        diagnose_error(
            diagnostics, entry->value_place,
            "the body is the enemy's centre, so it takes no \"at\"; use a part for that");
}

void enemy_def_read(const DefReader *reader, const DefSection *section) {
    EnemyDef *enemy = &reader->defs->enemies[section->kind];
    Diagnostics *diagnostics = reader->diagnostics;
    enemy->look = section_lineage(section);
    enemy->parts[0].shape = shape_circle(vec2(0, 0), USUAL_ENEMY_RADIUS);
    enemy->part_count = 1;
    enemy->hp = enemy->mass = 1;
    enemy->turn = 8;
    enemy->reload = 2 * TICKS_PER_SECOND;
    enemy->windup = TICKS_PER_SECOND / 2;
    enemy->shot_speed = 3;
    enemy->spawns = enemy->lays = NO_KIND;

    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        if (strcmp(entry->key, "body") == 0)
            read_body(enemy, entry, diagnostics);
        else if (strncmp(entry->key, "part_", strlen("part_")) != 0)
            keys_read_entry(reader, KEY_TABLE(ENEMY_KEYS), entry, (char *)enemy);
        else if (enemy->part_count < MAX_PARTS)
            parts_read_part(entry, &enemy->parts[enemy->part_count++], diagnostics);
        else
            diagnose_error(diagnostics, entry->key_place,
                           "an enemy has at most %d hitboxes, its body included", MAX_PARTS);
    }
    enemy_art_read(reader, section, enemy);
}

static bool splits_for_ever(const Defs *defs, int kind) {
    for (int deaths = 0; deaths < defs->enemy_count; deaths++) {
        if (kind == NO_KIND || defs->enemies[kind].death_spawns == 0)
            return false;
        kind = defs->enemies[kind].spawns;
    }
    return kind != NO_KIND && defs->enemies[kind].death_spawns > 0;
}

void enemy_def_check(const DefReader *reader, const DefSection *section) {
    const Defs *defs = reader->defs;
    Diagnostics *diagnostics = reader->diagnostics;
    const int kind = section->kind;
    const EnemyDef *enemy = &defs->enemies[kind];
    if (enemy->death_spawns > 0 && enemy->spawns == NO_KIND)
        diagnose_error(diagnostics, config_find(&section->merged, "death_spawns")->key_place,
                       "death_spawns needs a line such as spawns = swarmer, to say of what");
    else if (splits_for_ever(defs, kind))
        diagnose_error(
            diagnostics, config_find(&section->merged, "spawns")->value_place,
            "each death would leave more of these for ever; let the last break into nothing");
    if (enemy->lays != NO_KIND && defs->obstacles[enemy->lays].mass == 0)
        diagnose_error(diagnostics, config_find(&section->merged, "lays")->value_place,
                       "a %s cannot be laid: only an obstacle with a mass can",
                       defs->obstacles[enemy->lays].name);
}
