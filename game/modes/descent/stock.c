#include "modes/descent/stock.h"

#include <string.h>

#include "level/wave_plan.h"
#include "modes/descent/carried.h"
#include "modes/descent/deals.h"
#include "modes/offer.h"

enum { GAMBLES_SHOWN = 3, PRICE_STEP = 50, LEAST_WAGER = 300 };

static const int ZONE_PERCENT[] = {100, 180, 320, 450, 600};
static const int RARITY_PERCENT[RARITY_COUNT] = {100, 150, 225};

typedef struct {
    Run *run;
    int player;
    Counter *counter;
    Rng rng;
} Dealer;

static int rounded(int scrap) {
    return (scrap + PRICE_STEP / 2) / PRICE_STEP * PRICE_STEP;
}

int stock_scaled(int scrap, int stage) {
    const int zone = min_int(stage / LEVELS_PER_ZONE, COUNT_OF(ZONE_PERCENT) - 1);
    return rounded(scrap * ZONE_PERCENT[zone] / 100);
}

static bool is_shown(const Counter *counter, const char *name) {
    for (int i = 0; i < counter->count; i++)
        if (strcmp(counter->deals[i].item, name) == 0 || strcmp(counter->deals[i].stake, name) == 0)
            return true;
    return false;
}

// Keeps one of the names that it is given, each as likely as any other.
typedef struct {
    const char *name;
    int count;
} Lot;

static void lot_add(Lot *lot, Dealer *dealer, const char *name) {
    if (!is_shown(dealer->counter, name) && rng_int(&dealer->rng, 0, lot->count++) == 0)
        lot->name = name;
}

static const char *draw_upgrade(Dealer *dealer, Rarity least) {
    const Offer offer =
        offer_draw(dealer->run, dealer->player, rng_next(&dealer->rng), least, MAX_OFFER);
    for (int i = 0; i < offer.count; i++) {
        const char *name = dealer->run->defs->upgrades[offer.upgrades[i]].name;
        if (!is_shown(dealer->counter, name))
            return name;
    }
    return NULL;
}

// To be stacked again, or else to be given up, which is asked only of a common one.
static const char *draw_owned(Dealer *dealer, bool to_stack) {
    const Run *run = dealer->run;
    const Loadout *loadout = &run->state.loadouts[dealer->player];
    Lot lot = {0};
    for (int i = 0; i < loadout->upgrade_count; i++) {
        const int upgrade = defs_find_upgrade(run->defs, loadout->upgrades[i].name);
        const UpgradeDef *def = upgrade == NO_KIND ? NULL : &run->defs->upgrades[upgrade];
        if (def && def->stacks > 0 &&
            (to_stack
                 ? offer_suits(run, dealer->player, upgrade)
                 : def->rarity == RARITY_COMMON && def->changes[STAT_HULL].type == CHANGE_NONE))
            lot_add(&lot, dealer, def->name);
    }
    return lot.name;
}

static const char *draw_weapon(Dealer *dealer) {
    const Defs *defs = dealer->run->defs;
    Lot lot = {0};
    for (int i = 0; i < defs->weapon_count; i++)
        if (defs->weapons[i].ammo > 0 && !carried_has(dealer->run, dealer->player, i))
            lot_add(&lot, dealer, defs->weapons[i].name);
    return lot.name;
}

static const char *draw_curse(Dealer *dealer, bool borne) {
    const Loadout *loadout = &dealer->run->state.loadouts[dealer->player];
    Lot lot = {0};
    for (int i = 0; i < CURSE_COUNT; i++)
        if ((loadout_stacks(loadout, CURSES[i]) > 0) == borne)
            lot_add(&lot, dealer, CURSES[i]);
    return lot.name;
}

// These two return "" where the deal needs none, and NULL when none is left.
static const char *draw_item(Dealer *dealer, const DealDef *def) {
    return def->item == ITEM_UPGRADE  ? draw_upgrade(dealer, def->least)
           : def->item == ITEM_OWNED  ? draw_owned(dealer, true)
           : def->item == ITEM_WEAPON ? draw_weapon(dealer)
                                      : "";
}

static const char *draw_stake(Dealer *dealer, const DealDef *def) {
    return def->stake == STAKE_NONE      ? ""
           : def->stake == STAKE_UPGRADE ? draw_owned(dealer, false)
                                         : draw_curse(dealer, def->stake == STAKE_OWN_CURSE);
}

// A crew meets more enemies than one ship, but fewer for each, so it pays less.
static int price_of(const Dealer *dealer, const Deal *deal) {
    const Run *run = dealer->run;
    const int upgrade = deal_upgrade(run->defs, deal);
    const Rarity rarity = upgrade == NO_KIND ? RARITY_COMMON : run->defs->upgrades[upgrade].rarity;
    const int listed = stock_scaled(deal_def(deal->type)->price * RARITY_PERCENT[rarity] / 100,
                                    run->state.stage - 1);
    const int crew = run->state.player_count;
    const int shared = count_for_party(listed, crew) / crew;
    return rounded(round_int((float)shared * run_stat(run, dealer->player, STAT_PRICES)));
}

static void add_deal(Dealer *dealer, DealType type) {
    const RunState *state = &dealer->run->state;
    const DealDef *def = deal_def(type);
    const char *item = draw_item(dealer, def);
    const char *stake = draw_stake(dealer, def);
    Deal deal = {.type = type, .scrap = stock_scaled(def->scrap, state->stage - 1)};
    if (def->stakes_purse)
        deal.scrap = state->descent.scrap / state->player_count / 2;
    if (!item || !stake || (def->stakes_purse && deal.scrap < LEAST_WAGER) ||
        dealer->counter->count == MAX_DEALS)
        return;
    string_set(deal.item, sizeof deal.item, item);
    string_set(deal.stake, sizeof deal.stake, stake);
    deal.price = price_of(dealer, &deal);
    dealer->counter->deals[dealer->counter->count++] = deal;
}

static void stock_counter(Dealer *dealer, Stop stop) {
    DealType types[DEAL_TYPE_COUNT];
    int count = 0;
    for (DealType type = 0; type < DEAL_TYPE_COUNT; type++)
        if (deal_def(type)->stop == stop)
            types[count++] = type;
    for (int i = 0; i < count; i++) {
        if (stop == STOP_GAMBLE && dealer->counter->count == GAMBLES_SHOWN)
            return;
        const int drawn = stop == STOP_GAMBLE ? rng_int(&dealer->rng, i, count - 1) : i;
        const DealType type = types[drawn];
        types[drawn] = types[i];
        for (int copy = 0; copy < max_int(deal_def(type)->copies, 1); copy++)
            add_deal(dealer, type);
    }
}

void stock_counters(Run *run, Stop stop) {
    RunState *state = &run->state;
    const Hash hash =
        hash_int(hash_u64(hash_string(HASH_START, "deals"), state->seed), state->stage);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Dealer dealer = {run, player, &state->descent.counters[player],
                         rng_seeded(hash_int(hash, player))};
        *dealer.counter = (Counter){0};
        if (player < state->player_count)
            stock_counter(&dealer, stop);
    }
}
