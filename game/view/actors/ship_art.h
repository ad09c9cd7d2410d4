// Chooses the sprites of ships and upgrades. A kind without its own has that of the kind that it is
// like, or else a stand-in.
#pragma once

#include "view/actors/art.h"

// NAME_1 for the first player and so on, or NAME for all of them.
FittedSprite art_ship(const Canvas *canvas, const ShipDef *ship, int player);

// The gun that menus draw over the hull, as the tug's rig does in play. NO_SPRITE for other hulls.
SpriteId art_ship_gun(const Canvas *canvas, SpriteId hull, int player);

// `upgrade` is NULL for one that no definition has.
SpriteId art_upgrade(const Canvas *canvas, const UpgradeDef *upgrade);
SpriteId art_combination(const Canvas *canvas, const CombinationDef *combination);
