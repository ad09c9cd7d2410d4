// Reads an [upgrade] section.
#include <string.h>

#include "base/text/scan.h"
#include "content/looks/art_keys.h"
#include "content/ship/effect_line.h"
#include "content/ship/stat_keys.h"

enum { STANDARD_BOT_WORTH = 5 };

const char *const RARITY_NAMES[RARITY_COUNT] = {"common", "rare", "prototype"};

const char *const TAG_NAMES[TAG_COUNT] = {"slam", "wall", "hulk",  "chain", "arc", "fire",
                                          "ice",  "dash", "pulse", "graze", "gun", "scrap",
                                          "hull", "hook", "mason", "comet"};

static const Key UPGRADE_KEYS[] = {
    OTHER_KEY("tags"),
    KEY(UpgradeDef, rule, KEY_FLAG, 0, 0),
    CHOICE_KEY(UpgradeDef, rarity, RARITY_NAMES),
    KEY(UpgradeDef, stacks, KEY_WHOLE, 0, MAX_STACKS),
    KEY(UpgradeDef, bot_worth, KEY_WHOLE, 0, 100),
    OTHER_KEY("sprite"),
    OTHER_KEY("tint"),
    KEY(UpgradeDef, replaceable, KEY_FLAG, 0, 0),
};

bool upgrade_def_is_bare(const ConfigSection *section) {
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (effect_line_is_one(entry) || string_find(entry->key, STAT_NAMES, STAT_COUNT) >= 0)
            return false;
    }
    return true;
}

static unsigned read_tags(const ConfigEntry *entry, Diagnostics *diagnostics) {
    Scan scan = {entry->value, entry->value_place};
    Text word = {0};
    unsigned tags = 0;
    do {
        int tag = 0;
        if (value_choice(stat_keys_next_value("tag", &scan, ",", &word), TAG_NAMES, TAG_COUNT, &tag,
                         diagnostics))
            tags |= TAG_BIT(tag);
    } while (scan_accept(&scan, ","));
    text_free(&word);
    return tags;
}

static void refuse_idle(const DefReader *reader, const DefSection *section) {
    const char *names[MAX_UPGRADES];
    for (int i = 0; i < section->kind; i++)
        names[i] = reader->defs->upgrades[i].name;
    const char *close = string_suggest(section->name, names, section->kind);
    diagnose_error(reader->diagnostics, section->own->place,
                   "%s does nothing: give it a line such as \"speed = +10%%\" or \"on slam: blast "
                   "52\"%s%s%s",
                   section->name, close ? ", or did you mean " : "", close ? close : "",
                   close ? "?" : "");
}

// A pack that has a section for each of the first upgrades has chosen all that it offers, perhaps
// before the later ones were shipped.
static bool is_left_out_by_pack(const DefSections *sections, const DefSection *section) {
    bool left_out = section->newer;
    for (int i = 0; left_out && i < sections->list.count; i++) {
        const DefSection *first = &sections->list.items[i];
        if (first->layer == BUILT_IN_LAYER && first->sort == SORT_UPGRADE)
            left_out = sections_find(sections, SORT_UPGRADE, first->kind)->layer > SHIPPED_LAYER;
    }
    return left_out;
}

void upgrade_def_read(const DefReader *reader, const DefSection *section) {
    static const char *const KEYS_OF_SAVES[] = {"hp", "picks", "ship"};
    UpgradeDef *def = &reader->defs->upgrades[section->kind];
    const int errors_before = reader->diagnostics->errors;
    def->look = section_lineage(section);
    def->stranger =
        section->namesake && sections_have_stranger(reader->sections, SORT_UPGRADE, section->kind);
    kind_art_read(reader, section, &def->art);
    def->stacks = 1;
    def->bot_worth = STANDARD_BOT_WORTH;
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        const Stat stat = stat_keys_read(reader, section, KEY_TABLE(UPGRADE_KEYS), entry,
                                         (char *)def, &def->effects);
        if (stat != STAT_COUNT)
            def->changes[stat] = stat_keys_read_change(entry, stat, reader->diagnostics);
        else if (strcmp(entry->key, "tags") == 0)
            def->tags = read_tags(entry, reader->diagnostics);
    }
    // Release 1.0 does not offer an upgrade whose section is missing or empty.
    if (section->layer == BUILT_IN_LAYER || section->own->entries.count == 0 || def->rule ||
        is_left_out_by_pack(reader->sections, section))
        def->stacks = 0;
    if (string_find(section->name, KEYS_OF_SAVES, COUNT_OF(KEYS_OF_SAVES)) >= 0)
        diagnose_error(reader->diagnostics, section->own->place,
                       "%s already has a meaning in saves; choose another name", section->name);
    else if (reader->diagnostics->errors == errors_before && upgrade_def_is_bare(&section->merged))
        refuse_idle(reader, section);
}

static bool can_be_above_zero(const Defs *defs, Stat stat) {
    for (int i = 0; i < defs->ship_count * SHIP_DIFFICULTIES; i++)
        if (defs->ships[i / SHIP_DIFFICULTIES].stats[stat][i % SHIP_DIFFICULTIES] > 0)
            return true;
    for (int i = 0; i < defs->upgrade_count; i++)
        if (defs->upgrades[i].changes[stat].type == CHANGE_ADD)
            return true;
    return false;
}

static bool grows_with_stacks(const UpgradeDef *def) {
    bool grows = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        grows |= def->changes[stat].type != CHANGE_NONE;
    for (int i = 0; i < def->effects.count; i++)
        for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
            grows |= def->effects.items[i].gains[parameter] != 0;
    return grows;
}

void upgrade_def_check(const DefReader *reader, const DefSection *section) {
    const UpgradeDef *def = &reader->defs->upgrades[section->kind];
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const StatChange change = def->changes[stat];
        if (change.type == CHANGE_NONE)
            continue;
        if (change.amount == (change.type == CHANGE_MULTIPLY ? 1.0f : 0.0f))
            keys_warn_unused(reader, section, STAT_NAMES[stat], "it leaves the number as it is");
        else if (!can_be_above_zero(reader->defs, stat))
            keys_warn_unused(reader, section, STAT_NAMES[stat],
                             "it is 0 on every ship, so add to it, as with +1");
    }
    if (def->stacks > 1 && !grows_with_stacks(def))
        keys_warn_unused(reader, section, "stacks",
                         "no number grows with a further stack, as in \"blast 52+14\"");
    const ConfigEntry *stacks = config_find(section->own, "stacks");
    if (def->rule && stacks && strcmp(stacks->value, "0") != 0)
        keys_warn_unused(reader, section, "stacks", "a rule is never offered");
    if (def->stacks == 0 && section->layer != BUILT_IN_LAYER &&
        !is_left_out_by_pack(reader->sections, section))
        keys_warn_unused(reader, section, "bot_worth", "with stacks = 0 it is never offered");
}
