// The names and descriptions of ships and upgrades. Where no language file has one, as for a
// maker's own kind, it is made from the definition.
#pragma once

#include "content/defs.h"
#include "content/ship/loadout.h"
#include "profile/language.h"

// `sort` is such as "ship" or "upgrade". The fallback for tail_gun is "Tail Gun".
Phrase ship_text_name(const Language *language, const char *sort, const char *name);

// Adds only the description that a language file gives. False when there is none.
bool ship_text_upgrade_about(const Language *language, const UpgradeDef *upgrade, Text *out);
bool ship_text_combination_about(const Language *language, const CombinationDef *combination,
                                 Text *out);

// Describes what a ship has besides its stats: its weapons, upgrades and effects.
void ship_text_ship(const Language *language, const Defs *defs, const ShipDef *ship, Text *out);
