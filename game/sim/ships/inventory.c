#include "sim/ships/inventory.h"

#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/state/emit.h"

enum { SWAP_TICKS = 6 };

static int full_ammo(const World *world, int index, int slot) {
    const int weapon = max_int(world->players[index].weapons[slot], FALLBACK_WEAPON);
    return ship_weapon(world, index, weapon)->ammo;
}

static void add_own_weapons(Player *player, const ShipDef *ship) {
    int slot = 0;
    for (int i = 0; i < SHIP_WEAPONS && ship->weapons[i] != NO_KIND; i++) {
        const int weapon = ship->weapons[i];
        while (slot < WEAPON_SLOTS && player->weapons[slot] > FALLBACK_WEAPON)
            slot++;
        if (slot < WEAPON_SLOTS && player->weapons[1 - slot] != weapon)
            player->weapons[slot++] = weapon;
    }
}

// False when the ship carries nothing that is defined.
static bool take_carried(World *world, int index) {
    Player *player = &world->players[index];
    const CarriedWeapon *carried = world->setup.loadouts[index].weapons;
    int slot = 0;
    for (int place = 0; place < CARRIED_WEAPONS; place++) {
        const int weapon = defs_find_weapon(world->defs, carried[place].name);
        if (weapon == NO_KIND)
            continue;
        player->weapons[slot] = weapon;
        player->ammo[slot] = clamp_int(carried[place].ammo, 0, full_ammo(world, index, slot));
        slot++;
    }
    if (slot != 1)
        return slot > 0;
    const int *lent = world->level->weapons;
    player->weapons[1] = lent[lent[0] == player->weapons[0]];
    player->ammo[1] = full_ammo(world, index, 1);
    return true;
}

static void take_lent(World *world, int player_index) {
    Player *player = &world->players[player_index];
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        player->weapons[slot] = world->level->weapons[slot];
    add_own_weapons(player, ship_def(world, player_index));
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        player->ammo[slot] = full_ammo(world, player_index, slot);
}

void inventory_init(World *world, int player_index) {
    Player *player = &world->players[player_index];
    if (!take_carried(world, player_index))
        take_lent(world, player_index);
    if (player->weapons[1] == NO_KIND && player->weapons[0] != FALLBACK_WEAPON)
        player->weapons[1] = FALLBACK_WEAPON;
}

static bool can_fire(const World *world, int index, int slot) {
    const Player *player = &world->players[index];
    return player->weapons[slot] != NO_KIND &&
           (player->ammo[slot] > 0 || full_ammo(world, index, slot) == 0);
}

static void take_in_hand(World *world, int index, int slot) {
    Player *player = &world->players[index];
    player->hand = slot;
    player->reload = max_int(player->reload, SWAP_TICKS);
    player->heat = 0;
    emit_player_event(world, EVENT_SWAP, index);
    cue_at_ship(world, CUE_SWAP, index);
}

void inventory_swap(World *world, int player_index) {
    const Player *player = &world->players[player_index];
    if (can_fire(world, player_index, 1 - player->hand))
        take_in_hand(world, player_index, 1 - player->hand);
}

void inventory_run_dry(World *world, int player_index) {
    Player *player = &world->players[player_index];
    emit_player_event(world, EVENT_DRY, player_index);
    if (can_fire(world, player_index, 1 - player->hand))
        inventory_swap(world, player_index);
    else
        player->weapons[player->hand] = FALLBACK_WEAPON;
    cue_at_ship(world, CUE_DRY, player_index);
}

void inventory_take(World *world, int player_index, int weapon) {
    Player *player = &world->players[player_index];
    const int other = 1 - player->hand;
    int slot = player->hand;
    if (player->weapons[slot] != weapon &&
        (player->weapons[other] == weapon || !can_fire(world, player_index, other) ||
         player->weapons[slot] == FALLBACK_WEAPON))
        slot = other;
    player->weapons[slot] = weapon;
    player->ammo[slot] = full_ammo(world, player_index, slot);
    take_in_hand(world, player_index, slot);
}

void inventory_refill(World *world, int player_index, float share) {
    Player *player = &world->players[player_index];
    for (int slot = 0; slot < WEAPON_SLOTS && share > 0; slot++) {
        const int full = full_ammo(world, player_index, slot);
        player->ammo[slot] =
            min_int(full, player->ammo[slot] + max_int(1, round_int((float)full * share)));
    }
}

bool inventory_needs_ammo(const World *world, int player_index) {
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        if (world->players[player_index].ammo[slot] < full_ammo(world, player_index, slot))
            return true;
    return false;
}
