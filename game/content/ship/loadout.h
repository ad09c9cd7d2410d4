// What a player takes into a level. It names its ship and upgrades, so it stays true when the
// definitions change. A name that they lack has no effect, and is kept. A zeroed one is a new ship
// of the default kind.
#pragma once

#include "base/math/units.h"

enum { MAX_UPGRADES = 400, MAX_STACKS = 99, CARRIED_WEAPONS = 2 };

typedef struct {
    char name[NAME_SIZE];
    int stacks;
} OwnedUpgrade;

typedef struct {
    char name[NAME_SIZE]; // "" for an empty slot
    int ammo;
} CarriedWeapon;

typedef struct {
    char ship[NAME_SIZE];
    int hp;                              // 0 is full
    OwnedUpgrade upgrades[MAX_UPGRADES]; // in the order in which they were first taken
    int upgrade_count;
    CarriedWeapon weapons[CARRIED_WEAPONS]; // the one in hand first
} Loadout;

int loadout_stacks(const Loadout *loadout, const char *upgrade);

// Does nothing for a new upgrade when the loadout is full.
void loadout_add(Loadout *loadout, const char *upgrade, int stacks);

// Takes up to that many. An upgrade with none left leaves the list.
void loadout_remove(Loadout *loadout, const char *upgrade, int stacks);
