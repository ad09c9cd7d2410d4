#include "content/looks/art_keys.h"

#include <string.h>

#include "base/os/path.h"
#include "base/os/path_syntax.h"
#include "content/parts.h"

enum { SUFFIX_LENGTH = 4 };

int art_key_link(const DefSection *section, const char *key) {
    if (!config_find(&section->merged, key))
        return MAX_LINEAGE;
    int link = 0;
    for (; section->parent && !config_find(section->own, key); section = section->parent)
        link++;
    return link;
}

void art_entry_read_name(const ConfigEntry *entry, char name[ART_NAME_SIZE],
                         Diagnostics *diagnostics) {
    static const char *const SUFFIXES[] = {".svg", ".png", ".ogg", ".wav"};
    size_t length = strlen(entry->value);
    for (int i = 0; i < COUNT_OF(SUFFIXES); i++)
        length -= path_has_suffix(entry->value, SUFFIXES[i]) ? SUFFIX_LENGTH : 0;
    if (length == 0 || length >= ART_NAME_SIZE) {
        diagnose_error(diagnostics, entry->value_place, "%s takes a name of 1 to %d characters",
                       entry->key, ART_NAME_SIZE - 1);
        return;
    }
    string_set(name, length + 1, entry->value);
    path_turn_backslashes(name);
}

void art_key_read_named(const DefReader *reader, const DefSection *section, const char *key,
                        NamedArt *named) {
    const ConfigEntry *entry = config_find(&section->merged, key);
    if (!entry)
        return;
    art_entry_read_name(entry, named->name, reader->diagnostics);
    named->link = art_key_link(section, key);
}

void kind_art_read(const DefReader *reader, const DefSection *section, KindArt *art) {
    static const struct {
        const char *key;
        KindSound sound;
    } SOUNDS[] = {{"sound", KIND_SOUND_FIRE},          {"fire_sound", KIND_SOUND_FIRE},
                  {"windup_sound", KIND_SOUND_WINDUP}, {"death_sound", KIND_SOUND_DEATH},
                  {"break_sound", KIND_SOUND_DEATH},   {"knock_sound", KIND_SOUND_KNOCK}};
    for (int i = 0; i < COUNT_OF(SOUNDS); i++)
        art_key_read_named(reader, section, SOUNDS[i].key, &art->sounds[SOUNDS[i].sound]);
    art_key_read_named(reader, section, "sprite", &art->sprite);
    const ConfigEntry *tint = config_find(&section->merged, "tint");
    art->tinted = tint && config_color(tint, &art->tint, reader->diagnostics);
    art->tint_link = art_key_link(section, "tint");
}

// The section's own reader reports any mistake in the hitbox.
static PartDef hitbox_of(const DefSection *section, const char *key) {
    const ConfigEntry *entry = config_find(&section->merged, key);
    Diagnostics ignored = {0};
    PartDef part = {0};
    if (entry)
        parts_read_part(entry, &part, &ignored);
    diagnostics_free(&ignored);
    return part;
}

static Vec2 half_of(const DefSection *section, const char *key, Vec2 usual) {
    const Vec2 half = hitbox_of(section, key).shape.half;
    return vec2_is_zero(half) ? usual : half;
}

// A kind that changes its namesake in a lower layer uses the sprite that was drawn for that one.
static const DefSection *first_namesake(const DefSection *section) {
    while (section->parent && strcmp(section->parent->name, section->name) == 0)
        section = section->parent;
    return section;
}

static void read_halves(const DefReader *reader, const DefSection *section, const char *key,
                        Vec2 usual, KindArt *art) {
    const Sort sort = section->sort;
    for (int link = 0; section && link < MAX_LINEAGE; link++, section = section->parent)
        art->halves[link] = half_of(first_namesake(section), key, usual);
    const int lender = defs_find(reader->defs, sort, path_name(art->sprite.name));
    if (lender != NO_KIND)
        art->sprite_half =
            half_of(first_namesake(sections_find(reader->sections, sort, lender)), key, usual);
}

// A body may end in the name of a sprite, as any other part may.
static void read_body_sprite(const DefSection *section, KindArt *art) {
    const int nearest = art->sprite.name[0] ? art->sprite.link : MAX_LINEAGE;
    for (int link = 0; section && link < nearest; link++, section = section->parent) {
        const PartDef body = hitbox_of(section, "body");
        if (body.sprite[0] && config_find(section->own, "body")) {
            string_set(art->sprite.name, sizeof art->sprite.name, body.sprite);
            art->sprite.link = link;
            art->sprite_half = body.shape.half;
            return;
        }
    }
}

// A part's sprite was drawn for the farthest ancestor whose part of that name has it.
static void trace_part(const DefSection *section, const char *key, PartDef *part) {
    part->drawn_half = part->shape.half;
    for (int link = 0; section && config_find(&section->merged, key);
         link++, section = section->parent) {
        const PartDef earlier = hitbox_of(section, key);
        part->first_link = link;
        if (strcmp(earlier.sprite, part->sprite) == 0)
            part->drawn_half = earlier.shape.half;
    }
}

void enemy_art_read(const DefReader *reader, const DefSection *section, EnemyDef *enemy) {
    kind_art_read(reader, section, &enemy->art);
    read_halves(reader, section, "body", vec2(USUAL_ENEMY_RADIUS, USUAL_ENEMY_RADIUS), &enemy->art);
    read_body_sprite(section, &enemy->art);
    for (int i = 0, part = 1; i < section->merged.entries.count && part < enemy->part_count; i++) {
        const char *key = section->merged.entries.items[i].key;
        if (string_starts_with(key, "part_"))
            trace_part(section, key, &enemy->parts[part++]);
    }
    if (!enemy->boss)
        keys_warn_unused(reader, section, "music", "only a boss has music of its own");
}

void obstacle_art_read(const DefReader *reader, const DefSection *section, ObstacleDef *obstacle) {
    kind_art_read(reader, section, &obstacle->art);
    read_halves(reader, section, "shape", vec2(TILE / 2, TILE / 2), &obstacle->art);
}
