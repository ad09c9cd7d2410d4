#include "modes/descent/deals.h"

#include "modes/descent/carried.h"
#include "modes/offer.h"

const char *const DEAL_NAMES[DEAL_TYPE_COUNT] = {
#define DEAL(UPPER, name, ...) #name,
#include "modes/descent/deal_table.h"
#undef DEAL
};

const DealDef *deal_def(DealType type) {
    static const DealDef DEFS[DEAL_TYPE_COUNT] = {
#define DEAL(UPPER, name, where, ...) {.stop = (where), __VA_ARGS__},
#include "modes/descent/deal_table.h"
#undef DEAL
    };
    return &DEFS[type];
}

int deals_player(const Run *run) {
    for (int player = 0; player < run->state.player_count; player++)
        if (run->state.descent.counters[player].count > 0)
            return player;
    return NO_PLAYER;
}

int deal_upgrade(const Defs *defs, const Deal *deal) {
    return deal_def(deal->type)->gain.fits ? defs_find_upgrade(defs, deal->item) : NO_KIND;
}

int deal_weapon(const Defs *defs, const Deal *deal) {
    return deal_def(deal->type)->gain.arms ? defs_find_weapon(defs, deal->item) : NO_KIND;
}

static bool is_of_use(const Run *run, int player, const Deal *deal) {
    const Payout *gain = &deal_def(deal->type)->gain;
    const int upgrade = deal_upgrade(run->defs, deal);
    if (deal_def(deal->type)->stake != STAKE_NONE &&
        defs_find_upgrade(run->defs, deal->stake) == NO_KIND)
        return false;
    if (gain->fits)
        return upgrade != NO_KIND && offer_suits(run, player, upgrade);
    if (gain->arms)
        return deal_weapon(run->defs, deal) != NO_KIND;
    if (gain->mends == 0)
        return true;
    const Hull hull = hull_of(run, player);
    return hull.dents > 0 || hull.hp < hull.full ||
           (gain->reloads && carried_need_ammo(run, player));
}

Refusal deal_refusal(const Run *run, int player, int index) {
    const Counter *counter = &run->state.descent.counters[player];
    const Deal *deal = &counter->deals[index];
    const DealDef *def = deal_def(deal->type);
    if (deal->state != DEAL_OPEN)
        return REFUSAL_TAKEN;
    for (int i = 0; def->stop != STOP_SHOP && i < counter->count; i++)
        if (counter->deals[i].state != DEAL_OPEN)
            return REFUSAL_ONLY_ONE;
    if (!is_of_use(run, player, deal))
        return REFUSAL_NO_USE;
    if (deal->price - def->loss.scrap * deal->scrap > run->state.descent.scrap)
        return REFUSAL_SCRAP;
    const int dents = def->cost.dents + def->loss.dents;
    return dents > 0 && hull_of(run, player).full - dents < LEAST_HULL ? REFUSAL_HULL
                                                                       : REFUSAL_NONE;
}

bool deals_any_open(const Run *run, int player) {
    for (int i = 0; i < run->state.descent.counters[player].count; i++)
        if (deal_refusal(run, player, i) == REFUSAL_NONE)
            return true;
    return false;
}

void purse_add(DescentState *descent, int scrap) {
    scrap = clamp_int(scrap, -descent->scrap, MAX_SCRAP);
    descent->scrap = min_int(descent->scrap + scrap, MAX_SCRAP);
    int *total = scrap > 0 ? &descent->earned : &descent->spent;
    *total = min_int(*total + abs(scrap), MAX_SCRAP);
}

static void pay_out(Run *run, int player, const Deal *deal, const Payout *payout) {
    RunState *state = &run->state;
    Loadout *loadout = &state->loadouts[player];
    purse_add(&state->descent, payout->scrap * deal->scrap);
    if (payout->curses)
        loadout_add(loadout, deal->stake, 1);
    if (payout->sheds)
        loadout_remove(loadout, deal->stake, 1);
    if (payout->fits)
        offer_fit(run, player, deal_upgrade(run->defs, deal));
    if (payout->arms)
        carried_take(run, player, deal_weapon(run->defs, deal));
    if (payout->reloads)
        carried_reload(run, player);
    hull_dent(run, player, payout->dents);
    hull_mend(run, player, payout->mends);
    hull_enlarge(run, player, payout->hull);
    if (payout->heals)
        loadout->hp = 0;
    state->rerolls[player] = min_int(state->rerolls[player] + payout->rerolls, MAX_STACKS);
    if (payout->picks > 0) {
        state->picks[player] = payout->picks;
        state->least_rarity = payout->least;
    }
}

// The luck is in the seed, so resuming a copy of the save does not change it.
static bool is_lucky(const RunState *state, int player, const Deal *deal) {
    const Hash hash = hash_u64(hash_string(HASH_START, DEAL_NAMES[deal->type]), state->seed);
    Rng rng = rng_seeded(hash_int(hash_int(hash, state->stage), player));
    return rng_int(&rng, 0, 99) < deal_def(deal->type)->odds;
}

static void take(Run *run, int player, Deal *deal) {
    DescentState *descent = &run->state.descent;
    const DealDef *def = deal_def(deal->type);
    deal->state = def->odds == 0                        ? DEAL_TAKEN
                  : is_lucky(&run->state, player, deal) ? DEAL_WON
                                                        : DEAL_LOST;
    purse_add(descent, -deal->price);
    pay_out(run, player, deal, &def->cost);
    pay_out(run, player, deal, deal->state == DEAL_LOST ? &def->loss : &def->gain);
}

bool deals_answer(Run *run, Choice choice) {
    Counter *counter = &run->state.descent.counters[choice.player];
    if (counter->count == 0)
        return false;
    if (choice.type == CHOOSE_LEAVE) {
        *counter = (Counter){0};
        return true;
    }
    if (choice.index < 0 || choice.index >= counter->count ||
        deal_refusal(run, choice.player, choice.index) != REFUSAL_NONE)
        return false;
    take(run, choice.player, &counter->deals[choice.index]);
    return true;
}
