#include "app/chosen_ships.h"

#include "content/pack/campaign/ships.h"

static HangarChoices *remembered(const App *app) {
    return &profile_save(app->profile, app->data.pack->id)->hangar;
}

static void give(const App *app, int player, Loadout *loadout) {
    const char *name = app->ships[player][0] ? app->ships[player] : remembered(app)->ships[player];
    if (name[0])
        string_set(loadout->ship, sizeof loadout->ship, name);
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
