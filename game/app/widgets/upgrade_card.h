// The card of one upgrade: its rarity, icon, name and text, and what it would do to a given ship.
#pragma once

#include "app/app.h"

typedef struct {
    const Defs *defs;
    const Loadout *loadout; // the numbers are those of one more stack on this ship
    Difficulty difficulty;
    int upgrade;
    bool disabled;
    float footer;        // this much of its height is left empty at the bottom, as for a price
    bool as_fitted;      // the numbers are instead those of the stacks that the ship has, or of one
    const RunState *run; // tells which parts of a combination are locked; may be NULL
} UpgradeCard;

// A card that takes the focus. It is laid out for any area from 200 x 300, or 400 x 180, upward.
UiItem upgrade_card(App *app, const UpgradeCard *card, Aabb area);

// The same card outside the focus order.
void upgrade_card_draw(App *app, const UpgradeCard *card, Aabb area);

// The size of its text in that area, or 0 when some would have to be left out.
float upgrade_card_text_size(App *app, const UpgradeCard *card, Aabb area);

// The upright card of a combination, which marks the parts that the loadout has. With a NULL
// loadout it leaves the parts out.
void combination_card_draw(App *app, const Defs *defs, const Loadout *loadout, int combination,
                           Aabb area);

Color rarity_color(Rarity rarity);
