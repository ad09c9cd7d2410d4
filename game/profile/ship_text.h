// The names and descriptions of ships and upgrades. Where no language file has one, as for a
// maker's own kind, it is made from the definition.
#pragma once

#include "content/defs.h"
#include "content/ship/loadout.h"
#include "profile/language.h"

// `sort` is "ship" or "upgrade". The fallback for tail_gun is "Tail Gun".
Phrase ship_text_name(const Language *language, const char *sort, const char *name);

// Adds only the description that a language file gives. False when there is none.
bool ship_text_upgrade_about(const Language *language, const UpgradeDef *upgrade, Text *out);

// The numbers that one more stack changes on this ship, each before and after, a line for each.
void ship_text_gain(const Language *language, const Defs *defs, const Loadout *loadout,
                    int difficulty, int upgrade, Text *out);

// Describes what a ship has besides its stats: its weapons, upgrades and effects.
void ship_text_ship(const Language *language, const Defs *defs, const ShipDef *ship, Text *out);
