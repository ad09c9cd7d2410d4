// Which ships may fly in a campaign: those that its `ships` lists, or else all.
#pragma once

#include "content/defs.h"
#include "content/pack/campaign.h"
#include "content/ship/loadout.h"

typedef struct {
    int kinds[MAX_KINDS];
    int count; // at least 1
} ShipChoice;

ShipChoice campaign_ships(const Campaign *campaign, const Defs *defs);
int ship_choice_find(const ShipChoice *choice, int kind); // its place in the choice, or -1

// Gives the first of those ships to each loadout that has another.
void campaign_fit_ships(const Campaign *campaign, const Defs *defs, Loadout *loadouts, int count);

// False, with an error, when the list names a ship that is not defined.
bool campaign_check_ships(const Campaign *campaign, const Defs *defs, Diagnostics *diagnostics);
