#include "app/chosen_ships.h"

#include "content/changes.h"
#include "content/pack/campaign/ships.h"
#include "profile/career/locks.h"

static HangarChoices *remembered(const App *app) {
    return &profile_save(app->profile, app->data.pack->id)->hangar;
}

bool ship_is_open(const App *app, const Defs *defs, int kind) {
    const char *name = defs->ships[kind].name;
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (string_equal_fold(app->ships[player], name))
            return true;
    return lock_is_open(app->profile, LOCK_SHIP, name) || kind == defs->default_ship ||
           app->data.pack->campaign.ships.count > 0 ||
           defs_hash_changes(defs, &(KindRef){SORT_SHIP, kind}, 1) != 0;
}

// A choice that was made while everything was open stays remembered until its lock opens.
static void give(const App *app, int player, Loadout *loadout) {
    const char *name = app->ships[player][0] ? app->ships[player] : remembered(app)->ships[player];
    const int kind = defs_find_ship(app->data.defs, name);
    const bool locked = kind != NO_KIND && !ship_is_open(app, app->data.defs, kind);
    if (name[0])
        string_set(loadout->ship, sizeof loadout->ship, locked ? "" : name);
}

void chosen_ships_give(const App *app, Loadout loadouts[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        give(app, player, &loadouts[player]);
}

const ShipDef *chosen_ship(const App *app, int player) {
    const Defs *defs = app->data.defs;
    Loadout loadout = {0};
    give(app, player, &loadout);
    campaign_fit_ships(&app->data.pack->campaign, defs, &loadout, 1);
    return &defs->ships[defs_ship_or_default(defs, loadout.ship)];
}

Fleet chosen_fleet(const App *app) {
    Loadout loadouts[MAX_PLAYERS] = {0};
    chosen_ships_give(app, loadouts);
    campaign_fit_ships(&app->data.pack->campaign, app->data.defs, loadouts, MAX_PLAYERS);
    return fleet_of(app->data.defs, loadouts, input_player_count(&app->input));
}

void chosen_ship_remember(App *app, int player, const char *ship) {
    app->ships[player][0] = '\0';
    string_set(remembered(app)->ships[player], NAME_SIZE, ship);
}

bool level_has_own_ships(const Level *level) {
    return level->defs->ship_count != level->base_defs->ship_count ||
           level->defs->default_ship != level->base_defs->default_ship;
}

void chosen_ships_fit_level(const App *app, const Level *level, Loadout loadouts[MAX_PLAYERS]) {
    for (int player = 0; level_has_own_ships(level) && player < MAX_PLAYERS; player++)
        string_set(loadouts[player].ship, NAME_SIZE, app->ships[player]);
    campaign_fit_ships(&app->data.pack->campaign, level->defs, loadouts, MAX_PLAYERS);
}
