// Reads a [bullet] section.
#include <string.h>

#include "content/bullet_split.h"
#include "content/keys.h"

// The life of a bullet that slows down, and so may never reach its range.
enum { SLOWING_LIFE = 12 * TICKS_PER_SECOND };

#define TOP_SPEED 1800 // units a second

static const Key BULLET_KEYS[] = {
    KEY(BulletDef, radius, KEY_NUMBER, 2, 48),
    KEY(BulletDef, speed, KEY_PER_SECOND, 1, TOP_SPEED),
    KEY(BulletDef, damage, KEY_WHOLE, 1, 100),
    KEY(BulletDef, life, KEY_SECONDS, 0.05f, 60),
    KEY(BulletDef, range, KEY_NUMBER, 16, MAX_BULLET_RANGE),
    KEY(BulletDef, accel, KEY_PER_SECOND, -6000, 6000),
    KEY(BulletDef, accel_after, KEY_SECONDS, 0, 60),
    KEY(BulletDef, min_speed, KEY_PER_SECOND, 0, TOP_SPEED),
    KEY(BulletDef, max_speed, KEY_PER_SECOND, 1, TOP_SPEED),
    KEY(BulletDef, curve, KEY_PER_SECOND, -1440, 1440),
    KEY(BulletDef, curve_time, KEY_SECONDS, 0.02f, 60),
    KEY(BulletDef, weave, KEY_NUMBER, -90, 90),
    KEY(BulletDef, weave_time, KEY_SECONDS, 0.1f, 60),
    KEY(BulletDef, homing, KEY_PER_SECOND, 0, 1440),
    KEY(BulletDef, homing_time, KEY_SECONDS, 0.02f, 60),
    KEY(BulletDef, bounces, KEY_WHOLE, 0, 16),
    OTHER_KEY("splits"),
    OTHER_KEY("becomes"),
    CHOICE_KEY(BulletDef, shape, BULLET_SHAPE_NAMES),
    OTHER_KEY("sprite"),
    KEY(BulletDef, spin, KEY_PER_SECOND, -3600, 3600),
    KEY(BulletDef, upright, KEY_FLAG, 0, 0),
    OTHER_KEY("color"),
    OTHER_KEY("sound"),
    KEY(BulletDef, replaceable, KEY_FLAG, 0, 0),
};

static const float SHAPE_RADII[BULLET_SHAPE_COUNT] = {
    [BULLET_SHAPE_ROUND] = 5, [BULLET_SHAPE_NEEDLE] = 3.5f, [BULLET_SHAPE_ORB] = 9,
    [BULLET_SHAPE_PETAL] = 5, [BULLET_SHAPE_STAR] = 6,      [BULLET_SHAPE_RING] = 8,
    [BULLET_SHAPE_DART] = 4,  [BULLET_SHAPE_DIAMOND] = 5,   [BULLET_SHAPE_CRESCENT] = 7};

static bool has_key(const DefSection *section, const char *key) {
    return config_find(&section->merged, key) != NULL;
}

// The name of a sprite or a sound. It is never a path.
static void read_art_name(const ConfigEntry *entry, char *name, Diagnostics *diagnostics) {
    const size_t length = strspn(entry->value, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if (length > 0 && length < NAME_SIZE && !entry->value[length])
        string_set(name, NAME_SIZE, entry->value);
    else
        diagnose_error(diagnostics, entry->value_place,
                       "%s takes a file's name without its folder or extension: 1 to %d small "
                       "letters, digits, _ or -",
                       entry->key, NAME_SIZE - 1);
}

static void read_look(BulletDef *bullet, const DefSection *section, Diagnostics *diagnostics) {
    const ConfigEntry *sprite = config_find(&section->merged, "sprite");
    const ConfigEntry *color = config_find(&section->merged, "color");
    const ConfigEntry *sound = config_find(&section->merged, "sound");
    bullet->look = section_lineage(section);
    if (config_find(section->own, "shape") && !config_find(section->own, "sprite")) {
        bullet->look.count = 1; // its own shape outranks its parent's sprite
    } else if (sprite) {
        read_art_name(sprite, bullet->look.names[0], diagnostics);
        bullet->look.count = 1;
    }
    bullet->colored = color && config_color(color, &bullet->color, diagnostics);
    if (sound)
        read_art_name(sound, bullet->sound, diagnostics);
}

// Of `splits` and `becomes`, the one that was set last outranks one that is inherited.
static const ConfigEntry *split_entry(const DefSection *section) {
    for (const DefSection *link = section; link; link = link->parent) {
        if (config_find(link->own, "becomes") && has_key(section, "becomes"))
            return config_find(&section->merged, "becomes");
        if (config_find(link->own, "splits") && has_key(section, "splits"))
            return config_find(&section->merged, "splits");
    }
    return NULL;
}

static void read_split(const DefReader *reader, const DefSection *section, BulletSplit *split) {
    const ConfigEntry *entry = split_entry(section), *splits = config_find(section->own, "splits");
    if (entry)
        bullet_split_read(reader, entry, split);
    if (split->becomes && splits && has_key(section, "splits"))
        diagnose_error(reader->diagnostics, splits->key_place,
                       "a bullet either splits or becomes another; remove one of the two lines");
}

// What limits its flight when the section leaves that out.
static void settle_life(BulletDef *bullet, const DefSection *section) {
    if (has_key(section, "life") || bullet->split.after > 0)
        bullet->range = has_key(section, "range") ? bullet->range : MAX_BULLET_RANGE;
    else if (bullet->accel < 0)
        bullet->life = SLOWING_LIFE + bullet->accel_after;
}

static void warn_of_unused_keys(const DefReader *reader, const DefSection *section) {
    const BulletDef *bullet = &reader->defs->bullets[section->kind];
    const bool has_speed = bullet->speed > 0;
    const struct {
        const char *key;
        bool unused;
        const char *reason;
    } CHECKS[] = {
        {"accel_after", bullet->accel == 0, "it has no accel"},
        {"accel_after", bullet->accel != 0 && bullet->accel_after >= bullet->life,
         "its life is over by then"},
        {"min_speed", bullet->accel >= 0, "it needs an accel below 0 to slow down"},
        {"max_speed", bullet->accel <= 0, "it needs an accel above 0 to speed up"},
        {"accel", has_speed && bullet->accel > 0 && bullet->speed >= bullet->max_speed,
         "it starts at its max_speed or above"},
        {"accel", has_speed && bullet->accel < 0 && bullet->speed <= bullet->min_speed,
         "it starts at its min_speed or below"},
        {"curve_time", bullet->curve == 0, "it has no curve"},
        {"weave_time", bullet->weave == 0, "it has no weave"},
        {"homing_time", bullet->homing == 0, "it has no homing"},
        {"upright", bullet->spin != 0, "it spins"},
        {bullet->split.becomes ? "becomes" : "splits",
         bullet->split.after >= bullet->life && !bullet->split.at_wall && !bullet->split.at_end,
         "its life is over by then; write \"at end\", or give it a longer life"},
    };
    for (int i = 0; i < COUNT_OF(CHECKS); i++)
        if (CHECKS[i].unused)
            keys_warn_unused(reader, section, CHECKS[i].key, CHECKS[i].reason);
}

void bullet_def_read(const DefReader *reader, const DefSection *section) {
    BulletDef *bullet = &reader->defs->bullets[section->kind];
    bullet->damage = 1;
    bullet->life = bullet->curve_time = bullet->homing_time = MAX_BULLET_LIFE;
    bullet->range = ENEMY_BULLET_RANGE;
    bullet->max_speed = (float)TOP_SPEED / TICKS_PER_SECOND;
    bullet->weave_time = TICKS_PER_SECOND;
    bullet->split.kind = NO_KIND;
    keys_read_section(reader, KEY_TABLE(BULLET_KEYS), section, (char *)bullet);
    bullet->accel /= TICKS_PER_SECOND;
    if (!has_key(section, "radius"))
        bullet->radius = SHAPE_RADII[bullet->shape];
    read_look(bullet, section, reader->diagnostics);
    read_split(reader, section, &bullet->split);
    settle_life(bullet, section);
    bullet->steered = bullet->accel != 0 || bullet->curve != 0 || bullet->weave != 0 ||
                      bullet->homing != 0 || bullet->split.after > 0 || bullet->split.at_end;
}

static bool splits_in_a_circle(const Defs *defs, int kind) {
    for (int generation = 0; generation < defs->bullet_count && kind != NO_KIND; generation++)
        kind = defs->bullets[kind].split.kind;
    return kind != NO_KIND;
}

void bullet_def_check(const DefReader *reader, const DefSection *section) {
    if (splits_in_a_circle(reader->defs, section->kind))
        diagnose_error(reader->diagnostics, split_entry(section)->value_place,
                       "%s would split for ever; let the last kind split into nothing",
                       section->name);
    else if (bullet_def_family(reader->defs, section->kind) > MAX_BULLET_FAMILY)
        diagnose_error(reader->diagnostics, split_entry(section)->value_place,
                       "one %s would make more than %d bullets in all; lower a count, or split "
                       "less often",
                       section->name, MAX_BULLET_FAMILY);
    warn_of_unused_keys(reader, section);
}
