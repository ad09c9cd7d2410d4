// Which ship each player flies next: the one chosen for this sitting, as by --ship, or else the one
// that the save of the pack in force remembers.
#pragma once

#include "app/app.h"

// A loadout whose player has chosen nothing keeps its ship.
void chosen_ships_give(const App *app, Loadout loadouts[MAX_PLAYERS]);

// These give what would fly in the pack in force.
const ShipDef *chosen_ship(const App *app, int player);
Fleet chosen_fleet(const App *app);

// Whether the menus offer that kind. Feats open only the shipped ships: one that a pack or a level
// defines, lists or makes its default is open, and so is one that was named for this sitting.
bool ship_is_open(const App *app, const Defs *defs, int kind);

// The caller writes the profile.
void chosen_ship_remember(App *app, int player, const char *ship);

// A level with ships of its own is flown with its default one, unless another is chosen for it.
bool level_has_own_ships(const Level *level);
void chosen_ships_fit_level(const App *app, const Level *level, Loadout loadouts[MAX_PLAYERS]);
