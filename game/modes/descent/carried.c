#include "modes/descent/carried.h"

#include "content/ship/build.h"
#include "sim/ships/inventory.h"

static CarriedWeapon carried(const Defs *defs, int weapon, int ammo) {
    CarriedWeapon slot = {.ammo = ammo};
    string_set(slot.name, sizeof slot.name, defs->weapons[weapon].name);
    return slot;
}

void carried_keep(RunState *state, const World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *player = &world->players[i];
        for (int place = 0; place < CARRIED_WEAPONS; place++) {
            const int slot = (player->hand + place) % WEAPON_SLOTS, weapon = player->weapons[slot];
            state->loadouts[i].weapons[place] =
                weapon == NO_KIND ? (CarriedWeapon){0}
                                  : carried(world->defs, weapon, player->ammo[slot]);
        }
    }
}

static int kind_at(const Run *run, int player, int place) {
    return defs_find_weapon(run->defs, run->state.loadouts[player].weapons[place].name);
}

static int full_load(const Run *run, int player, int weapon) {
    if (weapon == NO_KIND)
        return 0;
    const Loadout loadout = run_loadout(run, player);
    ShipBuild *build = build_create(run->defs, &loadout, (int)run->state.difficulty);
    const int ammo = build->weapons[weapon].ammo;
    build_free(build);
    return ammo;
}

bool carried_has(const Run *run, int player, int weapon) {
    return kind_at(run, player, 0) == weapon || kind_at(run, player, 1) == weapon;
}

bool carried_need_ammo(const Run *run, int player) {
    for (int place = 0; place < CARRIED_WEAPONS; place++)
        if (run->state.loadouts[player].weapons[place].ammo <
            full_load(run, player, kind_at(run, player, place)))
            return true;
    return false;
}

void carried_reload(Run *run, int player) {
    for (int place = 0; place < CARRIED_WEAPONS; place++)
        run->state.loadouts[player].weapons[place].ammo =
            full_load(run, player, kind_at(run, player, place));
}

static int kept_place(const Run *run, int player) {
    return kind_at(run, player, 0) == FALLBACK_WEAPON || kind_at(run, player, 1) == NO_KIND ? 0 : 1;
}

int carried_replaced(const Run *run, int player) {
    return kind_at(run, player, 1 - kept_place(run, player));
}

void carried_take(Run *run, int player, int weapon) {
    CarriedWeapon *weapons = run->state.loadouts[player].weapons;
    weapons[1] = weapons[kept_place(run, player)];
    weapons[0] = carried(run->defs, weapon, full_load(run, player, weapon));
}
