// The names and descriptions of ships and upgrades. Where no language file has one, as for a
// maker's own kind, it is made from the definition.
#pragma once

#include "content/defs.h"
#include "profile/language.h"

// `sort` is "ship" or "upgrade". The fallback for tail_gun is "Tail Gun".
Phrase ship_text_name(const Language *language, const char *sort, const char *name);

// What the upgrade does once a ship has that many stacks, with a line for each stat and effect.
void ship_text_upgrade(const Language *language, const Defs *defs, const UpgradeDef *upgrade,
                       int stacks, Text *out);

// The same for what a ship has besides its stats: its weapons, upgrades and effects.
void ship_text_ship(const Language *language, const Defs *defs, const ShipDef *ship, Text *out);
