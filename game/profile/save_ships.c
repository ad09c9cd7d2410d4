#include "profile/save_ships.h"

#include <string.h>

enum { MAX_CARRIED_HP = 999 };

static bool is_name(const char *text) {
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 && length < NAME_SIZE && !text[length];
}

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
    else if (!is_name(is_ship ? entry->value : entry->key))
        diagnose_error(diagnostics, entry->key_place, "this names no ship or upgrade");
    else if (is_ship)
        string_set(loadout->ship, sizeof loadout->ship, entry->value);
    else if (loadout->upgrade_count == MAX_UPGRADES)
        diagnose_error(diagnostics, entry->key_place, "a ship has at most %d upgrades",
                       MAX_UPGRADES);
    else if (config_int(entry, 0, MAX_STACKS, &stacks, diagnostics))
        loadout_add(loadout, entry->key, stacks);
}

void save_read_ship(RunState *run, const ConfigSection *section, Diagnostics *diagnostics) {
    const char *dot = strrchr(section->name, '.');
    const int player = dot && strlen(dot) == 2 ? dot[1] - '1' : -1;
    if (!run || player < 0 || player >= MAX_PLAYERS) {
        diagnose_error(diagnostics, section->place, "this ship belongs to no run");
        return;
    }
    run->loadouts[player] = (Loadout){0};
    for (int i = 0; i < section->entries.count; i++)
        read_entry(&run->loadouts[player], &run->picks[player], &section->entries.items[i],
                   diagnostics);
}

void save_write_ships(const RunState *run, int index, Text *out) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const Loadout *loadout = &run->loadouts[player];
        if (player >= run->player_count && loadout->upgrade_count == 0 && !loadout->ship[0])
            continue;
        text_format(out, "\n[ship %d.%d]\n", index + 1, player + 1);
        if (loadout->ship[0])
            text_format(out, "ship = %s\n", loadout->ship);
        text_format(out, "hp = %d\npicks = %d\n", loadout->hp, run->picks[player]);
        for (int i = 0; i < loadout->upgrade_count; i++)
            text_format(out, "%s = %d\n", loadout->upgrades[i].name, loadout->upgrades[i].stacks);
    }
}
