#include "modes/offer_pool.h"

#include <string.h>

#include "content/changes.h"
#include "content/ship/combination.h"
#include "modes/descent/descent.h"
#include "modes/upgrade_use.h"

// A weight is the product of its rarity's and one of these. An upgrade that can be taken without
// end is the least exciting.
static const int RARITY_WEIGHTS[RARITY_COUNT] = {6, 3, 2};
enum { WEIGHT_COMPLETES = 6, WEIGHT_USUAL = 3, WEIGHT_ENDLESS = 1 };
enum { PACKS_OWN_FACTOR = 2 }; // or the shipped upgrades would crowd them out
enum { SURPLUS_ONE_IN = 3, SURPLUS_FACTOR = 6 };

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

// A run with a route is judged by its ending until it has passed it.
static bool has_picks_ahead(const Run *run) {
    const bool ends = mode_def(run->state.mode)->has_route && run->state.stage < DESCENT_LENGTH;
    const int length = ends ? DESCENT_LENGTH : run_length(run);
    return length == 0 || run->state.stage + 1 < length;
}

// A ship as it will fly the next level, under the rules of the run.
typedef struct {
    Loadout loadout;
    ShipBuild *build;
    ShipState state;
} Judge;

static void judge_begin(Judge *judge, const Run *run, int player) {
    const RunState *state = &run->state;
    judge->loadout = run_loadout(run, player);
    judge->build = build_create(run->defs, &judge->loadout, (int)state->difficulty);
    judge->state = (ShipState){
        .defs = run->defs,
        .loadout = &judge->loadout,
        .build = judge->build,
        .difficulty = state->difficulty,
        .lent_ammunition = run_lends_ammunition(run),
        .shops_ahead = mode_def(state->mode)->has_route && descent_has_shop_ahead(state),
        .picks_ahead = has_picks_ahead(run),
    };
}

static bool is_packs_own(const Run *run, int upgrade) {
    return run->pack_id[0] && !defs_is_stock(run->defs, (KindRef){SORT_UPGRADE, upgrade});
}

static bool suits(const Run *run, int player, const ShipState *ship, int upgrade) {
    const UpgradeDef *def = &run->defs->upgrades[upgrade];
    return offer_has_room(run, player, upgrade) && !offer_is_withheld(&run->state, def->name) &&
           upgrade_is_of_use(ship, def, is_packs_own(run, upgrade));
}

// Each Descent has plenty of some upgrades, so that a player with favourites does not build the
// same ship every time.
static bool is_surplus(const Run *run, const UpgradeDef *def) {
    const Hash seed = hash_u64(hash_string(HASH_START, "surplus"), run->state.seed);
    Rng rng = rng_seeded(hash_string(seed, def->name));
    return mode_def(run->state.mode)->has_route && rng_int(&rng, 1, SURPLUS_ONE_IN) == 1;
}

static int weight_of(const Run *run, const ShipState *ship, int upgrade) {
    const Defs *defs = ship->defs;
    const UpgradeDef *def = &defs->upgrades[upgrade];
    int weight = def->stacks == MAX_STACKS ? WEIGHT_ENDLESS : WEIGHT_USUAL;
    for (int i = 0; i < defs->combination_count; i++)
        if (combination_completed_by(defs, ship->loadout, i, upgrade))
            weight = WEIGHT_COMPLETES;
    if (is_surplus(run, def))
        weight *= SURPLUS_FACTOR;
    return weight * RARITY_WEIGHTS[def->rarity] *
           (is_packs_own(run, upgrade) ? PACKS_OWN_FACTOR : 1);
}

void offer_pool_fill(OfferPool *pool, const Run *run, int player, int most) {
    Judge judge;
    judge_begin(&judge, run, player);
    pool->count = 0;
    for (int upgrade = 0; upgrade < run->defs->upgrade_count && pool->count < most; upgrade++) {
        const UpgradeDef *def = &run->defs->upgrades[upgrade];
        if (suits(run, player, &judge.state, upgrade))
            pool->items[pool->count++] =
                (Candidate){.upgrade = upgrade,
                            .weight = weight_of(run, &judge.state, upgrade),
                            .rarity = def->rarity,
                            .for_slams = upgrade_is_for_slams(def),
                            .endless = def->stacks == MAX_STACKS};
    }
    build_free(judge.build);
}

bool offer_suits(const Run *run, int player, int upgrade) {
    Judge judge;
    judge_begin(&judge, run, player);
    const bool does = suits(run, player, &judge.state, upgrade);
    build_free(judge.build);
    return does;
}
