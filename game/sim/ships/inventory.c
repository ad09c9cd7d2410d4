#include "sim/ships/inventory.h"

#include "sim/state/emit.h"

enum { SWAP_TICKS = 6 };

static const WeaponDef *slot_def(const World *world, const Player *player, int slot) {
    return &world->defs->weapons[max_int(player->weapons[slot], FALLBACK_WEAPON)];
}

void inventory_init(const World *world, Player *player) {
    for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
        player->weapons[slot] = world->level->weapons[slot];
        player->ammo[slot] = slot_def(world, player, slot)->ammo;
    }
    if (player->weapons[1] == NO_KIND && player->weapons[0] != FALLBACK_WEAPON)
        player->weapons[1] = FALLBACK_WEAPON;
}

static bool can_fire(const World *world, const Player *player, int slot) {
    return player->weapons[slot] != NO_KIND &&
           (player->ammo[slot] > 0 || slot_def(world, player, slot)->ammo == 0);
}

static void take_in_hand(World *world, int index, int slot) {
    Player *player = &world->players[index];
    player->hand = slot;
    player->reload = max_int(player->reload, SWAP_TICKS);
    player->heat = 0;
    emit_player_event(world, EVENT_SWAP, index);
}

void inventory_swap(World *world, int player_index) {
    const Player *player = &world->players[player_index];
    if (can_fire(world, player, 1 - player->hand))
        take_in_hand(world, player_index, 1 - player->hand);
}

void inventory_run_dry(World *world, int player_index) {
    Player *player = &world->players[player_index];
    emit_player_event(world, EVENT_DRY, player_index);
    if (can_fire(world, player, 1 - player->hand))
        inventory_swap(world, player_index);
    else
        player->weapons[player->hand] = FALLBACK_WEAPON;
}

void inventory_take(World *world, int player_index, int weapon) {
    Player *player = &world->players[player_index];
    const int other = 1 - player->hand;
    int slot = player->hand;
    if (player->weapons[slot] != weapon &&
        (player->weapons[other] == weapon || !can_fire(world, player, other) ||
         player->weapons[slot] == FALLBACK_WEAPON))
        slot = other;
    player->weapons[slot] = weapon;
    player->ammo[slot] = world->defs->weapons[weapon].ammo;
    take_in_hand(world, player_index, slot);
}

void inventory_refill(const World *world, Player *player, float share) {
    for (int slot = 0; slot < WEAPON_SLOTS && share > 0; slot++) {
        const int full = slot_def(world, player, slot)->ammo;
        player->ammo[slot] =
            min_int(full, player->ammo[slot] + max_int(1, round_int((float)full * share)));
    }
}

bool inventory_needs_ammo(const World *world, const Player *player) {
    for (int slot = 0; slot < WEAPON_SLOTS; slot++)
        if (player->ammo[slot] < slot_def(world, player, slot)->ammo)
            return true;
    return false;
}
