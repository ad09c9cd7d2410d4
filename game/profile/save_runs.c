#include "profile/save_runs.h"

#include <limits.h>
#include <string.h>

#include "modes/descent/deals.h"
#include "profile/save_fields.h"

enum { MAX_CARRIED_HP = 999, MAX_CARRIED_AMMO = 9999999 };
enum { MAX_REROLLED = 2 * MAX_STACKS }; // run_offer draws every one of those offers again

#define NAME(key, Type, member)                                                                    \
    { key, FORM_OPTIONAL_NAME, offsetof(Type, member), 0, NAME_SIZE, NULL }

static const FormField RUN_FIELDS[] = {
    CHOICE(RunState, mode, MODE_NAMES),
    {"seed", FORM_SEED, offsetof(RunState, seed), 0, 0, NULL},
    CHOICE(RunState, difficulty, DIFFICULTY_NAMES),
    PLAYERS(RunState),
    COUNTER(RunState, stage, MAX_STAGE),
    TOTAL(RunState, score),
    COUNTER(RunState, ticks, INT_MAX),
    COUNTER(RunState, kills, INT_MAX),
    OPTIONAL(RunState, slam_kills, INT_MAX),
    COUNTER(RunState, damage_taken, INT_MAX),
    COUNTER(RunState, deaths, INT_MAX),
    {"chain", FORM_OPTIONAL_INT, offsetof(RunState, best_chain), 0, INT_MAX, NULL},
    COUNTER(RunState, date, MAX_DATE),
    {"least_rarity", FORM_OPTIONAL_INT, offsetof(RunState, least_rarity), 0, RARITY_COUNT - 1,
     NULL},
    {"withheld", FORM_OPTIONAL_WORD, offsetof(RunState, withheld), 0, WITHHELD_SIZE, NULL},
    FLAG(RunState, assisted),
    FLAG(RunState, unranked),
    {"id", FORM_OPTIONAL_ID, offsetof(RunState, id), 0, 0, NULL},
    OPTIONAL(RunState, steps, INT_MAX),
    OPTIONAL(RunState, most_players, MAX_PLAYERS),
    {"known_seed", FORM_MARK, offsetof(RunState, known_seed), 0, 0, NULL},
    {"changed_definitions", FORM_MARK, offsetof(RunState, changed_defs), 0, 0, NULL},
};

// The keys of a [ship] are the names of upgrades, so whatever else a player has is in a [kit].
typedef struct {
    int rerolls, rerolled;
    CarriedWeapon weapons[CARRIED_WEAPONS];
} Kit;

static const FormField KIT_FIELDS[] = {
    OPTIONAL(Kit, rerolls, MAX_STACKS),
    OPTIONAL(Kit, rerolled, MAX_REROLLED),
    NAME("weapon", Kit, weapons[0].name),
    {"ammo", FORM_OPTIONAL_INT, offsetof(Kit, weapons[0].ammo), 0, MAX_CARRIED_AMMO, NULL},
    NAME("other_weapon", Kit, weapons[1].name),
    {"other_ammo", FORM_OPTIONAL_INT, offsetof(Kit, weapons[1].ammo), 0, MAX_CARRIED_AMMO, NULL},
};

static const FormField ROUTE_FIELDS[] = {
    OPTIONAL(DescentState, terms, HARDEST_TERMS),
    NAME("rule", DescentState, rule),
    OPTIONAL(DescentState, scrap, MAX_SCRAP),
    OPTIONAL(DescentState, lane, ROUTE_LANES - 1),
    MARK(DescentState, way_due),
    OPTIONAL(DescentState, earned, MAX_SCRAP),
    OPTIONAL(DescentState, spent, MAX_SCRAP),
    MARK(DescentState, went_on),
    OPTIONAL(DescentState, overtime, MAX_STAGE),
};

static const FormField LEG_FIELDS[] = {
    COUNTER(Leg, lane, ROUTE_LANES - 1),
    COUNTER(Leg, ticks, INT_MAX),
};

static const char *const DEAL_STATE_NAMES[DEAL_STATE_COUNT] = {"open", "taken", "won", "lost"};

static const FormField DEAL_FIELDS[] = {
    CHOICE(Deal, type, DEAL_NAMES),   CHOICE(Deal, state, DEAL_STATE_NAMES),
    OPTIONAL(Deal, price, MAX_SCRAP), OPTIONAL(Deal, scrap, MAX_SCRAP),
    NAME("item", Deal, item),         NAME("stake", Deal, stake),
};

// Any other key names an upgrade. It is kept even when no definition has that name, since it may be
// of a pack that is not open.
static void read_entry(Loadout *loadout, int *picks, const ConfigEntry *entry,
                       Diagnostics *diagnostics) {
    const bool is_ship = strcmp(entry->key, "ship") == 0;
    int stacks = 0;
    if (strcmp(entry->key, "hp") == 0)
        config_int(entry, 0, MAX_CARRIED_HP, &loadout->hp, diagnostics);
    else if (strcmp(entry->key, "picks") == 0)
        config_int(entry, 0, MAX_STACKS, picks, diagnostics);
    else if (!form_is_name(is_ship ? entry->value : entry->key))
        diagnose_error(diagnostics, entry->key_place, "this names no ship or upgrade");
    else if (is_ship)
        string_set(loadout->ship, sizeof loadout->ship, entry->value);
    else if (loadout->upgrade_count == MAX_UPGRADES)
        diagnose_error(diagnostics, entry->key_place, "a ship has at most %d upgrades",
                       MAX_UPGRADES);
    else if (config_int(entry, 0, MAX_STACKS, &stacks, diagnostics))
        loadout_add(loadout, entry->key, stacks);
}

// From 0: the number after the first dot, as in the player of [ship 2.3]. -1 unless below `count`.
static int place_in_run(const ConfigSection *section, int count) {
    const char *dot = strchr(section->name, '.');
    char *end = NULL;
    const long number = dot ? strtol(dot + 1, &end, 10) : 0;
    return number >= 1 && number <= count && (*end == '\0' || *end == '.') ? (int)number - 1 : -1;
}

static void read_run(RunState *run, int place, const ConfigSection *section,
                     Diagnostics *diagnostics) {
    (void)place;
    *run = (RunState){0};
    form_read_all(FORM(RUN_FIELDS), section, run, diagnostics);
}

static void read_ship(RunState *run, int player, const ConfigSection *section,
                      Diagnostics *diagnostics) {
    run->loadouts[player].upgrade_count = 0;
    for (int i = 0; i < section->entries.count; i++)
        read_entry(&run->loadouts[player], &run->picks[player], &section->entries.items[i],
                   diagnostics);
}

static void read_kit(RunState *run, int player, const ConfigSection *section,
                     Diagnostics *diagnostics) {
    Kit kit = {0};
    form_read_all(FORM(KIT_FIELDS), section, &kit, diagnostics);
    run->rerolls[player] = kit.rerolls;
    run->rerolled[player] = kit.rerolled;
    memcpy(run->loadouts[player].weapons, kit.weapons, sizeof kit.weapons);
}

static void read_route(RunState *run, int place, const ConfigSection *section,
                       Diagnostics *diagnostics) {
    (void)place;
    form_read_all(FORM(ROUTE_FIELDS), section, &run->descent, diagnostics);
}

static void read_leg(RunState *run, int stage, const ConfigSection *section,
                     Diagnostics *diagnostics) {
    form_read_all(FORM(LEG_FIELDS), section, &run->descent.path[stage], diagnostics);
}

static void read_deal(RunState *run, int player, const ConfigSection *section,
                      Diagnostics *diagnostics) {
    Counter *counter = &run->descent.counters[player];
    if (counter->count < MAX_DEALS)
        form_read_all(FORM(DEAL_FIELDS), section, &counter->deals[counter->count++], diagnostics);
    else
        diagnose_error(diagnostics, section->place, "a player has at most %d deals", MAX_DEALS);
}

typedef struct {
    const char *type;
    int places; // how far the number after its dot may go, or 0 when it has none
    void (*read)(RunState *run, int place, const ConfigSection *section, Diagnostics *diagnostics);
    bool of_route;
} RunSection;

static const RunSection *find_section(const ConfigSection *section) {
    static const RunSection SECTIONS[] = {
        {"run", 0, read_run, false},
        {"ship", MAX_PLAYERS, read_ship, false},
        {"kit", MAX_PLAYERS, read_kit, false},
        {"route", 0, read_route, true},
        {"leg", DESCENT_LENGTH, read_leg, true},
        {"deal", MAX_PLAYERS, read_deal, true},
    };
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (strcmp(section->type, SECTIONS[i].type) == 0)
            return &SECTIONS[i];
    return NULL;
}

bool save_is_run_section(const ConfigSection *section) {
    return find_section(section) != NULL;
}

void save_read_run_section(RunState *run, const ConfigSection *section, Diagnostics *diagnostics) {
    const RunSection *sort = find_section(section);
    const int place = sort && sort->places > 0 ? place_in_run(section, sort->places) : 0;
    if (!sort || !run || place < 0)
        diagnose_error(diagnostics, section->place, "this %s belongs to no run", section->type);
    else if (sort->of_route && !mode_def(run->mode)->has_route)
        diagnose_error(diagnostics, section->place, "a run of the mode %s has no %s",
                       MODE_NAMES[run->mode], section->type);
    else
        sort->read(run, place, section, diagnostics);
}

static void write_ship(const RunState *run, int index, int player, Text *out) {
    const Loadout *loadout = &run->loadouts[player];
    const bool is_blank = loadout->upgrade_count == 0 && !loadout->ship[0] && loadout->hp == 0 &&
                          run->picks[player] == 0;
    if (player >= run->player_count && is_blank)
        return;
    text_format(out, "\n[ship %d.%d]\n", index + 1, player + 1);
    if (loadout->ship[0])
        text_format(out, "ship = %s\n", loadout->ship);
    text_format(out, "hp = %d\npicks = %d\n", loadout->hp, run->picks[player]);
    for (int i = 0; i < loadout->upgrade_count; i++)
        text_format(out, "%s = %d\n", loadout->upgrades[i].name, loadout->upgrades[i].stacks);
}

static void write_kit(const RunState *run, int index, int player, Text *out) {
    Kit kit = {.rerolls = run->rerolls[player], .rerolled = run->rerolled[player]};
    memcpy(kit.weapons, run->loadouts[player].weapons, sizeof kit.weapons);
    form_write_section(FORM(KIT_FIELDS), &kit, out, "kit %d.%d", index + 1, player + 1);
}

static void write_route(const DescentState *descent, int index, Text *out) {
    form_write_section(FORM(ROUTE_FIELDS), descent, out, "route %d", index + 1);
    for (int stage = 0; stage < DESCENT_LENGTH; stage++)
        if (descent->path[stage].ticks > 0)
            form_write_section(FORM(LEG_FIELDS), &descent->path[stage], out, "leg %d.%d", index + 1,
                               stage + 1);
    for (int player = 0; player < MAX_PLAYERS; player++)
        for (int i = 0; i < descent->counters[player].count; i++)
            form_write_section(FORM(DEAL_FIELDS), &descent->counters[player].deals[i], out,
                               "deal %d.%d.%d", index + 1, player + 1, i + 1);
}

void save_write_run(const RunState *run, int index, Text *out) {
    form_write_section(FORM(RUN_FIELDS), run, out, "run %d", index + 1);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        write_ship(run, index, player, out);
        write_kit(run, index, player, out);
    }
    if (mode_def(run->mode)->has_route)
        write_route(&run->descent, index, out);
}
