// Past runs as sections of the save: [past_run 1], and then [past_ship 1.1] for each of its ships.
#include <limits.h>
#include <string.h>

#include "profile/career/past_runs.h"
#include "profile/form.h"

#define FIELD(key, type, member, min, max)                                                         \
    { key, type, offsetof(PastRun, member), min, max, NULL }
#define NUMBER(member) FIELD(#member, FORM_INT, member, 0, INT_MAX)
#define MARK(member) FIELD(#member, FORM_MARK, member, 0, 0)
#define WORD(member) FIELD(#member, FORM_OPTIONAL_WORD, member, 0, sizeof(((PastRun *)0)->member))

static const FormField FIELDS[] = {
    WORD(mode),
    FIELD("id", FORM_SEED, id, 0, 0),
    FIELD("seed", FORM_SEED, seed, 0, 0),
    {"difficulty", FORM_CHOICE, offsetof(PastRun, difficulty), 0, DIFFICULTY_COUNT,
     DIFFICULTY_NAMES},
    NUMBER(date),
    MARK(won),
    MARK(assisted),
    MARK(unranked),
    FIELD("score", FORM_TOTAL, score, 0, 0),
    NUMBER(ticks),
    NUMBER(kills),
    NUMBER(best_chain),
    NUMBER(reached),
    FIELD("terms", FORM_OPTIONAL_INT, terms, 0, INT_MAX),
    WORD(rule),
    WORD(path),
    WORD(end),
    WORD(enemy),
    WORD(obstacle),
};

// Any key but `ship` names an upgrade.
static void read_ship(Career *career, const ConfigSection *section, Diagnostics *diagnostics) {
    static const FormField SHIP[] = {
        {"ship", FORM_WORD, offsetof(Loadout, ship), 0, NAME_SIZE, NULL}};
    PastRun *past = career->runs.count > 0 ? &career->runs.items[career->runs.count - 1] : NULL;
    if (!past || past->player_count == MAX_PLAYERS) {
        diagnose_error(diagnostics, section->place, "this ship belongs to no past run");
        return;
    }
    Loadout *loadout = &past->loadouts[past->player_count++];
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        int stacks = 0;
        if (strcmp(entry->key, "ship") == 0)
            form_read_entry(FORM(SHIP), entry, loadout, diagnostics);
        else if (strlen(entry->key) >= NAME_SIZE)
            diagnose_error(diagnostics, entry->key_place, "this names no upgrade");
        else if (loadout->upgrade_count == MAX_UPGRADES)
            diagnose_error(diagnostics, entry->key_place, "a ship has at most %d upgrades",
                           MAX_UPGRADES);
        else if (config_int(entry, 0, MAX_STACKS, &stacks, diagnostics))
            loadout_add(loadout, entry->key, stacks);
    }
}

static void read_run(Career *career, const ConfigSection *section, Diagnostics *diagnostics) {
    if (career->runs.count == MAX_PAST_RUNS) {
        diagnose_error(diagnostics, section->place, "a save has at most %d past runs",
                       MAX_PAST_RUNS);
        return;
    }
    LIST_PUSH(&career->runs, (PastRun){0});
    form_read_all(FORM(FIELDS), section, &career->runs.items[career->runs.count - 1], diagnostics);
}

bool past_runs_read(Career *career, const ConfigSection *section, Diagnostics *diagnostics) {
    if (strcmp(section->type, "past_run") == 0)
        read_run(career, section, diagnostics);
    else if (strcmp(section->type, "past_ship") == 0)
        read_ship(career, section, diagnostics);
    else
        return false;
    return true;
}

void past_runs_write(const Career *career, Text *out) {
    for (int i = 0; i < career->runs.count; i++) {
        const PastRun *past = &career->runs.items[i];
        text_format(out, "\n[past_run %d]\n", i + 1);
        form_write(FORM(FIELDS), past, out);
        for (int player = 0; player < past->player_count; player++) {
            const Loadout *loadout = &past->loadouts[player];
            text_format(out, "\n[past_ship %d.%d]\nship = \"%s\"\n", i + 1, player + 1,
                        loadout->ship);
            for (int j = 0; j < loadout->upgrade_count; j++)
                text_format(out, "%s = %d\n", loadout->upgrades[j].name,
                            loadout->upgrades[j].stacks);
        }
    }
}
