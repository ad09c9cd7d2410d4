// The card of one upgrade: its rarity, icon, name and text, and what it would do to a given ship.
#pragma once

#include "app/app.h"

typedef struct {
    const Defs *defs;
    const Loadout *loadout; // the numbers are those of one more stack on this ship
    Difficulty difficulty;
    int upgrade;
    bool disabled;
    float footer; // this much of its height is left empty at the bottom, as for a price
} UpgradeCard;

// A card that takes the focus. It is laid out for any area from 200 x 300, or 400 x 180, upward.
UiItem upgrade_card(App *app, const UpgradeCard *card, Aabb area);

// The same card outside the focus order.
void upgrade_card_draw(App *app, const UpgradeCard *card, Aabb area);

Color rarity_color(Rarity rarity);
