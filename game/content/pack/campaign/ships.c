#include "content/pack/campaign/ships.h"

#include "content/sorts.h"

int ship_choice_find(const ShipChoice *choice, int kind) {
    for (int i = 0; i < choice->count; i++)
        if (choice->kinds[i] == kind)
            return i;
    return -1;
}

ShipChoice campaign_ships(const Campaign *campaign, const Defs *defs) {
    ShipChoice choice = {0};
    for (int i = 0; i < campaign->ships.count; i++) {
        const int kind = defs_find_ship(defs, campaign->ships.items[i].name);
        if (kind != NO_KIND && ship_choice_find(&choice, kind) < 0)
            choice.kinds[choice.count++] = kind;
    }
    if (choice.count == 0)
        for (; choice.count < defs->ship_count; choice.count++)
            choice.kinds[choice.count] = choice.count;
    return choice;
}

void campaign_fit_ships(const Campaign *campaign, const Defs *defs, Loadout *loadouts, int count) {
    if (campaign->ships.count == 0)
        return;
    const ShipChoice choice = campaign_ships(campaign, defs);
    for (int i = 0; i < count; i++) {
        const int kind =
            loadouts[i].ship[0] ? defs_find_ship(defs, loadouts[i].ship) : defs->default_ship;
        if (ship_choice_find(&choice, kind) < 0)
            string_set(loadouts[i].ship, sizeof loadouts[i].ship,
                       defs->ships[choice.kinds[0]].name);
    }
}

bool campaign_check_ships(const Campaign *campaign, const Defs *defs, Diagnostics *diagnostics) {
    bool known = true;
    for (int i = 0; i < campaign->ships.count; i++) {
        const AssetName *ship = &campaign->ships.items[i];
        known &= defs_require(defs, SORT_SHIP, ship->name, ship->place, diagnostics) != NO_KIND;
    }
    return known;
}
