// Reads [enemy] and [behaviour] sections. A behaviour is a way to fight that many enemies can
// share.
#include <string.h>

#include "content/attack/phases.h"
#include "content/attack/syntax.h"
#include "content/looks/art_keys.h"
#include "content/parts.h"

#define USUAL_BLOW 0.125f

static const Key ENEMY_KEYS[] = {
    KIND_KEY(EnemyDef, behaviour, SORT_BEHAVIOUR),
    OTHER_KEY("body"),
    ENEMY_ART_KEYS,
    KEY(EnemyDef, hp, KEY_NUMBER, 0.1f, 100000),
    KEY(EnemyDef, mass, KEY_NUMBER, 0, 1000),
    KEY(EnemyDef, touch_damage, KEY_WHOLE, 0, 100),
    KEY(EnemyDef, score, KEY_WHOLE, 0, 100000),
    KEY(EnemyDef, drop_chance, KEY_NUMBER, 0, 1),
    KIND_KEY(EnemyDef, spawns, SORT_ENEMY),
    KEY(EnemyDef, death_spawns, KEY_WHOLE, 0, 32),
    KIND_KEY(EnemyDef, lays, SORT_OBSTACLE),
    KEY(EnemyDef, flies, KEY_FLAG, 0, 0),
    KEY(EnemyDef, practice, KEY_FLAG, 0, 0),
    KEY(EnemyDef, boss, KEY_FLAG, 0, 0),
    {"phases", offsetof(EnemyDef, phase_count), KEY_WHOLE, 1, MAX_ENEMY_PHASES, NULL, 0},
    KEY(EnemyDef, replaceable, KEY_FLAG, 0, 0),
};

#define ABILITY_KEY(field, key_type, low, high)                                                    \
    { #field, offsetof(EnemyDef, abilities.field), key_type, low, high, NULL, 0 }

// An enemy takes these from its behaviour, unless it has them itself.
static const Key HABIT_KEYS[] = {
    KEY(EnemyDef, threat, KEY_WHOLE, 0, 20),
    KEY(EnemyDef, wards, KEY_FLAG, 0, 0),
    KEY(EnemyDef, warded_by_minions, KEY_FLAG, 0, 0),
    ABILITY_KEY(reach, KEY_NUMBER, 16, 640),
    ABILITY_KEY(anchors, KEY_FLAG, 0, 0),
    ABILITY_KEY(links, KEY_NUMBER, 0, 10000),
    ABILITY_KEY(welds, KEY_NUMBER, 0, 1000),
    ABILITY_KEY(weld_every, KEY_SECONDS, 0.05f, 60),
    ABILITY_KEY(pulls, KEY_PER_SECOND, 0, 150),
    ABILITY_KEY(rebounds, KEY_SECONDS, 0, 10),
    ABILITY_KEY(spikes, KEY_NUMBER, 0, 270),
    ABILITY_KEY(blast_radius, KEY_NUMBER, 0, 512),
    ABILITY_KEY(blast_damage, KEY_NUMBER, 0, 10000),
    ABILITY_KEY(backfires, KEY_FLAG, 0, 0),
    ABILITY_KEY(ploughs, KEY_FLAG, 0, 0),
    ABILITY_KEY(rolls, KEY_FLAG, 0, 0),
    KEY(EnemyDef, plating, KEY_NUMBER, 0, 100000),
    KEY(EnemyDef, plating_leak, KEY_NUMBER, 0, 1),
    KEY(EnemyDef, plating_weak, KEY_NUMBER, 0, 1),
    KEY(EnemyDef, plating_growth, KEY_NUMBER, 0.25f, 4),
    KEY(EnemyDef, stagger, KEY_SECONDS, 0, 60),
    KEY(EnemyDef, blow, KEY_NUMBER, 0, 1),
    KEY(EnemyDef, parries, KEY_FLAG, 0, 0),
    KEY(EnemyDef, pushout, KEY_FLAG, 0, 0),
    OTHER_KEY("on_death"),
};

static const Key BEHAVIOUR_KEYS[] = {OTHER_KEY("about"),
                                     KEY(BehaviourDef, replaceable, KEY_FLAG, 0, 0)};

static void read_habits(const DefReader *reader, const DefSection *section, EnemyDef *enemy) {
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        if (strcmp(entry->key, "on_death") == 0)
            enemy->on_death = steps_read(reader, entry, STEPS_AT_DEATH);
        else if (keys_find(KEY_TABLE(HABIT_KEYS), entry->key))
            keys_read_entry(reader, KEY_TABLE(HABIT_KEYS), entry, (char *)enemy);
    }
}

static void refuse_unless_shared(const DefReader *reader, KeyTable own, const ConfigEntry *entry) {
    const KeyTable tables[] = {own, KEY_TABLE(HABIT_KEYS), phase_keys()};
    if (!keys_find(tables[1], entry->key) && !keys_find(tables[2], entry->key))
        keys_report_unknown(reader, tables, COUNT_OF(tables), entry);
}

static void read_body(EnemyDef *enemy, const ConfigEntry *entry, Diagnostics *diagnostics) {
    parts_read_part(entry, &enemy->parts[0], diagnostics);
    if (!vec2_is_zero(enemy->parts[0].shape.center) || enemy->parts[0].hp > 0)
        diagnose_error(diagnostics, entry->value_place,
                       "the body is the enemy's centre, so it takes no \"%s\"; use a part for that",
                       enemy->parts[0].hp > 0 ? "hp" : "at");
}

static void read_part(EnemyDef *enemy, const ConfigEntry *entry, Diagnostics *diagnostics) {
    if (enemy->part_count == MAX_PARTS) {
        diagnose_error(diagnostics, entry->key_place,
                       "an enemy has at most %d hitboxes, its body included", MAX_PARTS);
        return;
    }
    PartDef *part = &enemy->parts[enemy->part_count++];
    string_set(part->name, sizeof part->name, entry->key + strlen("part_"));
    parts_read_part(entry, part, diagnostics);
}

void enemy_def_read(const DefReader *reader, const DefSection *section) {
    EnemyDef *enemy = &reader->defs->enemies[section->kind];
    enemy->look = section_lineage(section);
    enemy->set_aside = section->set_aside;
    enemy->parts[0] =
        (PartDef){.name = "body", .shape = shape_circle(vec2(0, 0), USUAL_ENEMY_RADIUS)};
    enemy->part_count = 1;
    enemy->hp = enemy->mass = enemy->plating_weak = enemy->plating_growth = 1;
    enemy->blow = USUAL_BLOW;
    enemy->behaviour = enemy->spawns = enemy->lays = NO_KIND;
    enemy->abilities = (Abilities){.reach = 5 * TILE, .weld_every = TICKS_PER_SECOND / 2};
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        if (strcmp(entry->key, "body") == 0)
            read_body(enemy, entry, reader->diagnostics);
        else if (string_starts_with(entry->key, "part_"))
            read_part(enemy, entry, reader->diagnostics);
        else if (keys_find(KEY_TABLE(ENEMY_KEYS), entry->key))
            keys_read_entry(reader, KEY_TABLE(ENEMY_KEYS), entry, (char *)enemy);
        else
            refuse_unless_shared(reader, KEY_TABLE(ENEMY_KEYS), entry);
    }
    enemy_art_read(reader, section, enemy);
    const DefSection *behaviour =
        enemy->behaviour != NO_KIND
            ? sections_find(reader->sections, SORT_BEHAVIOUR, enemy->behaviour)
            : NULL;
    if (behaviour)
        read_habits(reader, behaviour, enemy);
    read_habits(reader, section, enemy);
    phases_read(reader, section, behaviour);
}

// Each enemy reads its behaviour's keys for itself. They are read here only for their faults.
void behaviour_def_read(const DefReader *reader, const DefSection *section) {
    BehaviourDef *behaviour = &reader->defs->behaviours[section->kind];
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        if (strcmp(entry->key, "replaceable") == 0)
            keys_read_entry(reader, KEY_TABLE(BEHAVIOUR_KEYS), entry, (char *)behaviour);
        else if (strcmp(entry->key, "about") != 0)
            refuse_unless_shared(reader, KEY_TABLE(BEHAVIOUR_KEYS), entry);
        else if (!string_set(behaviour->about, sizeof behaviour->about, entry->value))
            diagnose_error(reader->diagnostics, entry->value_place, "about has at most %zu bytes",
                           sizeof behaviour->about - 1);
    }
    read_habits(reader, section, &(EnemyDef){0});
    phases_check_behaviour(reader, section);
}
