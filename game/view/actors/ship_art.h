// Chooses the sprites of ships and upgrades. A kind without its own has that of the kind that it is
// like, or else a stand-in.
#pragma once

#include "content/defs.h"
#include "view/canvas.h"

typedef struct {
    char text[2 * NAME_SIZE];
} ArtName;

// ships/NAME_1 for the first player and so on, or ships/NAME for all of them.
ArtName ship_art(const Canvas *canvas, const ShipDef *ship, int player);

// The gun that menus draw over the hull, as the tug's rig does in play. Empty for other hulls.
ArtName ship_gun_art(const Canvas *canvas, const ShipDef *ship, int player);

// `upgrade` is NULL for one that no definition has.
ArtName upgrade_art(const Canvas *canvas, const UpgradeDef *upgrade);
