#include "modes/offer_pool.h"

#include <string.h>

#include "content/ship/combination.h"
#include "modes/upgrade_use.h"

// A weight is the product of its rarity's and one of these. An upgrade that can be taken without
// end is the least exciting.
static const int RARITY_WEIGHTS[RARITY_COUNT] = {8, 4, 2};
enum { WEIGHT_COMPLETES = 15, WEIGHT_NEW = 6, WEIGHT_OWNED = 4, WEIGHT_ENDLESS = 2 };

bool offer_has_room(const Run *run, int player, int upgrade) {
    const Loadout *loadout = &run->state.loadouts[player];
    const UpgradeDef *def = &run->defs->upgrades[upgrade];
    return loadout_fitted(loadout, run->defs, upgrade) < def->stacks &&
           (loadout->upgrade_count < MAX_UPGRADES || loadout_stacks(loadout, def->name) > 0);
}

bool offer_is_withheld(const RunState *state, const char *upgrade) {
    const size_t length = strlen(upgrade);
    for (const char *at = state->withheld; *at; at += strspn(at, " ")) {
        const size_t word = strcspn(at, " ");
        if (word == length && strncmp(at, upgrade, length) == 0)
            return true;
        at += word;
    }
    return false;
}

static bool run_has_route(const Run *run) {
    return mode_def(run->state.mode)->measure == MEASURE_DEPTH;
}

static bool run_has_shop_ahead(const Run *run) {
    return run_has_route(run) &&
           (run->state.stage < DESCENT_LENGTH - 3 || run->state.stage >= DESCENT_LENGTH);
}

// A run with a route is judged by its ending until it has passed it.
static bool has_picks_ahead(const Run *run) {
    const int stage = run->state.stage;
    const int length =
        run_has_route(run) && stage < DESCENT_LENGTH ? DESCENT_LENGTH : run_length(run);
    return length == 0 || stage + 1 < length;
}

static ShipState ship_state(const Run *run, int player, const ShipBuild *build) {
    return (ShipState){
        .defs = run->defs,
        .loadout = &run->state.loadouts[player],
        .build = build,
        .difficulty = run->state.difficulty,
        .lent_ammunition = run_lends_ammunition(run),
        .shops_ahead = run_has_shop_ahead(run),
        .picks_ahead = has_picks_ahead(run),
        .plays_for_scrap = run->pack_id[0] != '\0',
    };
}

static bool suits(const Run *run, int player, const ShipState *ship, int upgrade) {
    const UpgradeDef *def = &run->defs->upgrades[upgrade];
    return offer_has_room(run, player, upgrade) && !offer_is_withheld(&run->state, def->name) &&
           upgrade_is_of_use(ship, def);
}

static int weight_of(const ShipState *ship, int upgrade) {
    const Defs *defs = ship->defs;
    const UpgradeDef *def = &defs->upgrades[upgrade];
    int weight = loadout_fitted(ship->loadout, defs, upgrade) > 0 ? WEIGHT_OWNED : WEIGHT_NEW;
    if (def->stacks == MAX_STACKS)
        weight = WEIGHT_ENDLESS;
    for (int i = 0; i < defs->combination_count; i++)
        if (combination_completed_by(defs, ship->loadout, i, upgrade))
            weight = WEIGHT_COMPLETES;
    return weight * RARITY_WEIGHTS[def->rarity];
}

static ShipBuild *player_build(const Run *run, int player) {
    const Loadout loadout = run_loadout(run, player);
    return build_create(run->defs, &loadout, (int)run->state.difficulty);
}

void offer_pool_fill(OfferPool *pool, const Run *run, int player, int most) {
    ShipBuild *build = player_build(run, player);
    const ShipState ship = ship_state(run, player, build);
    pool->count = 0;
    for (int upgrade = 0; upgrade < run->defs->upgrade_count && pool->count < most; upgrade++) {
        const UpgradeDef *def = &run->defs->upgrades[upgrade];
        if (suits(run, player, &ship, upgrade))
            pool->items[pool->count++] = (Candidate){.upgrade = upgrade,
                                                     .weight = weight_of(&ship, upgrade),
                                                     .rarity = def->rarity,
                                                     .for_slams = upgrade_is_for_slams(def),
                                                     .endless = def->stacks == MAX_STACKS};
    }
    build_free(build);
}

bool offer_suits(const Run *run, int player, int upgrade) {
    ShipBuild *build = player_build(run, player);
    const ShipState ship = ship_state(run, player, build);
    const bool does = suits(run, player, &ship, upgrade);
    build_free(build);
    return does;
}
