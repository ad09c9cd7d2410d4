// Lists a level's enemies and a ship's combinations and upgrades, each with its icon and its name.
#pragma once

#include "app/app.h"

typedef struct {
    const Defs *defs;
    int enemies[MAX_KINDS], enemy_count; // kinds
    Loadout upgrades;
    int combinations[MAX_KINDS], combination_count;
} Roster;

// It leaves out enemies that are secret, or are not on this difficulty.
void roster_gather(Roster *roster, App *app, const World *world, const Loadout *loadout);

// Its two halves. The second adds to a roster that has its `defs`.
void roster_gather_enemies(Roster *roster, App *app, const Level *level, Difficulty difficulty);
void roster_gather_build(Roster *roster, const Loadout *loadout);

// The height that it takes with that much room, in which it packs its rows closer if it must.
float roster_height(const Roster *roster, Aabb room);
void roster_draw(App *app, const Roster *roster, Aabb room);
