#include "modes/changed_defs.h"

#include "content/changes.h"

static bool is_changed(const Defs *defs, Sort sort, int kind) {
    return kind != NO_KIND && defs_hash_changes(defs, &(KindRef){sort, kind}, 1) != 0;
}

static bool loadout_is_changed(const Defs *defs, const Loadout *loadout) {
    const int ship = defs_ship_or_default(defs, loadout->ship);
    bool changed = ship != defs->default_ship && is_changed(defs, SORT_SHIP, ship);
    for (int i = 0; i < loadout->upgrade_count && !changed; i++)
        changed =
            is_changed(defs, SORT_UPGRADE, defs_find_upgrade(defs, loadout->upgrades[i].name));
    return changed;
}

bool run_has_changed_loadout(const Run *run, const World *world) {
    for (int i = 0; !run->pack_id[0] && i < world->setup.player_count; i++)
        if (loadout_is_changed(world->defs, &world->setup.loadouts[i]))
            return true;
    return false;
}

// Any changed upgrade alters the offers, even when nobody takes it.
bool run_meets_changed_defs(const Run *run, const World *world) {
    if (run->pack_id[0] || mode_def(run->state.mode)->single_level)
        return false;
    return world->level->changed_defs || run_has_changed_loadout(run, world) ||
           (run_length(run) != 1 && defs_sort_is_changed(run->defs, SORT_UPGRADE));
}
