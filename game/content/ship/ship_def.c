// Reads a [ship] section.
#include <string.h>

#include "base/text/scan.h"
#include "content/looks/art_keys.h"
#include "content/ship/amount.h"
#include "content/ship/stat_keys.h"

const char *const TRICK_NAMES[TRICK_COUNT] = {
#define TRICK(UPPER, name, ...) #name,
#include "content/ship/trick_table.h"
#undef TRICK
};

static const Key SHIP_KEYS[] = {
    CHOICE_KEY(ShipDef, trick, TRICK_NAMES),
    OTHER_KEY("weapons"),
    OTHER_KEY("upgrades"),
    OTHER_KEY("default"),
    OTHER_KEY("sprite"),
    OTHER_KEY("tint"),
    KEY(ShipDef, replaceable, KEY_FLAG, 0, 0),
};

// One number, or three for easy/normal/hard.
static void read_stat(const ConfigEntry *entry, Stat stat, float *values,
                      Diagnostics *diagnostics) {
    if (*entry->value && strchr("+-xX*", *entry->value)) {
        diagnose_error(diagnostics, entry->value_place,
                       "a ship gives %s itself, such as %g; only an upgrade changes it by a step",
                       entry->key, (double)STAT_QUANTITIES[stat].standard);
        return;
    }
    Scan scan = {entry->value, entry->value_place};
    Text word = {0};
    int count = 0;
    bool valid = true, more = true;
    while (valid && more && count < SHIP_DIFFICULTIES) {
        valid = amount_read(stat_keys_next_value(entry->key, &scan, "/", &word),
                            &STAT_QUANTITIES[stat], &values[count++], diagnostics);
        more = scan_accept(&scan, "/");
    }
    text_free(&word);
    if (valid && (more || count == 2))
        diagnose_error(diagnostics, entry->value_place,
                       "%s takes one number, or three for easy/normal/hard", entry->key);
    for (int i = count; i < SHIP_DIFFICULTIES; i++)
        values[i] = values[0];
}

static void read_weapons(const DefReader *reader, const ConfigEntry *entry, ShipDef *ship) {
    Scan scan = {entry->value, entry->value_place};
    Text word = {0};
    int count = 0;
    do {
        const Value name = stat_keys_next_value(entry->key, &scan, ",", &word);
        if (count == SHIP_WEAPONS) {
            diagnose_error(reader->diagnostics, name.place, "a ship carries at most %d weapons",
                           SHIP_WEAPONS);
            break;
        }
        ship->weapons[count++] =
            defs_require(reader->defs, SORT_WEAPON, name.text, name.place, reader->diagnostics);
    } while (scan_accept(&scan, ","));
    text_free(&word);
}

// As in "twin_dash, magnet 2".
static void read_upgrades(const DefReader *reader, const ConfigEntry *entry, ShipDef *ship) {
    Scan scan = {entry->value, entry->value_place};
    Text word = {0};
    do {
        const Value name = stat_keys_next_value(entry->key, &scan, " ,", &word);
        const int kind =
            defs_require(reader->defs, SORT_UPGRADE, name.text, name.place, reader->diagnostics);
        Value number = stat_keys_next_value(entry->key, &scan, ",", &word);
        number.key = "the number of stacks";
        int stacks = 1;
        if (kind == NO_KIND ||
            (*number.text && !value_int(number, 1, MAX_STACKS, &stacks, reader->diagnostics)))
            break;
        ship->upgrades[kind] = (uint8_t)min_int(ship->upgrades[kind] + stacks, MAX_STACKS);
    } while (scan_accept(&scan, ","));
    text_free(&word);
}

// `default` is not inherited. The last section that says it wins, even one that was replaced.
static void choose_default(const DefReader *reader) {
    for (int i = 0; i < reader->sections->list.count; i++) {
        const DefSection *section = &reader->sections->list.items[i];
        const ConfigEntry *entry = section->sort == SORT_SHIP && section->kind != NO_KIND
                                       ? config_find(section->own, "default")
                                       : NULL;
        bool is_default = false;
        if (entry && config_bool(entry, &is_default, reader->diagnostics) && is_default)
            reader->defs->default_ship = section->kind;
    }
}

void ship_def_read(const DefReader *reader, const DefSection *section) {
    ShipDef *ship = &reader->defs->ships[section->kind];
    ship->look = section_lineage(section);
    kind_art_read(reader, section, &ship->art);
    for (int slot = 0; slot < SHIP_WEAPONS; slot++)
        ship->weapons[slot] = NO_KIND;
    for (int i = 0; i < STAT_COUNT * SHIP_DIFFICULTIES; i++)
        ship->stats[i % STAT_COUNT][i / STAT_COUNT] = STAT_QUANTITIES[i % STAT_COUNT].standard;
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        const Stat stat = stat_keys_read(reader, section, KEY_TABLE(SHIP_KEYS), entry, (char *)ship,
                                         &ship->effects);
        if (stat != STAT_COUNT)
            read_stat(entry, stat, ship->stats[stat], reader->diagnostics);
        else if (strcmp(entry->key, "weapons") == 0)
            read_weapons(reader, entry, ship);
        else if (strcmp(entry->key, "upgrades") == 0)
            read_upgrades(reader, entry, ship);
    }
    if (section->kind == 0)
        choose_default(reader);
}
