// Values are on the scale of bot_upgrade_value, where a middling card is worth 5.
#include "modes/descent/bot_route.h"

#include "modes/bot_picks.h"
#include "modes/descent/carried.h"
#include "modes/descent/deals.h"
#include "modes/descent/descent.h"
#include "modes/descent/stock.h"

#define CARD_VALUE 5.0f
#define CURSE_VALUE 6.0f
#define LATER_STOP_SHARE 0.8f // the ship's needs may have changed by then

static const float PICK_VALUES[RARITY_COUNT] = {6.5f, 8, 9.5f}; // the best of several cards

// A point counts for more on a small hull.
static float hull_value(Hull hull) {
    return 36 / (float)(hull.full + 1);
}

static float in_cards(const Run *run, int scrap) {
    return (float)scrap / (float)stock_scaled(deal_def(DEAL_UPGRADE)->price, run->state.stage);
}

// Less than it buys, since the next shop is some way off and may have nothing good.
static float scrap_value(const Run *run, int scrap) {
    return descent_has_shop_ahead(&run->state) ? 0.45f * CARD_VALUE * in_cards(run, scrap) : 0;
}

static float stake_value(const Deal *deal) {
    return deal_def(deal->type)->stake == STAKE_UPGRADE ? CARD_VALUE : -CURSE_VALUE;
}

static float payout_value(const Run *run, int player, const Deal *deal, const Payout *payout) {
    const Hull hull = hull_of(run, player);
    const int points = payout->hull + min_int(payout->mends, hull.dents) - payout->dents;
    float value = (float)points * hull_value(hull) + scrap_value(run, payout->scrap * deal->scrap) +
                  (float)payout->picks * PICK_VALUES[payout->least] + 0.6f * (float)payout->rerolls;
    if (payout->heals)
        value += 6 * (1 - (float)hull.hp / (float)hull.full);
    if (payout->fits)
        value += bot_upgrade_value(run, player, deal_upgrade(run->defs, deal));
    if (payout->arms && carried_replaced(run, player) == NO_KIND)
        value += 3;
    return value + stake_value(deal) * (float)(payout->curses - payout->sheds);
}

static float deal_value(const Run *run, int player, const Deal *deal) {
    const DealDef *def = deal_def(deal->type);
    const float odds = def->odds > 0 ? (float)def->odds / 100 : 1;
    return payout_value(run, player, deal, &def->cost) - scrap_value(run, deal->price) +
           odds * payout_value(run, player, deal, &def->gain) +
           (1 - odds) * payout_value(run, player, deal, &def->loss);
}

// What is left of the player's even share with those who have yet to shop.
static int budget(const RunState *state, const Counter *counter) {
    int waiting = 0, paid = 0;
    for (int player = 0; player < state->player_count; player++)
        waiting += state->descent.counters[player].count > 0;
    for (int i = 0; i < counter->count; i++)
        paid += counter->deals[i].state == DEAL_OPEN ? 0 : counter->deals[i].price;
    return (state->descent.scrap + paid) / max_int(waiting, 1) - paid;
}

Choice bot_deal(const Run *run) {
    const int player = deals_player(run);
    const Counter *counter = &run->state.descent.counters[player];
    const int allowance = budget(&run->state, counter);
    Choice best = {CHOOSE_LEAVE, player, 0};
    float most = 0;
    for (int i = 0; i < counter->count; i++) {
        const Deal *deal = &counter->deals[i];
        if (deal_refusal(run, player, i) != REFUSAL_NONE || deal->price > max_int(allowance, 0))
            continue;
        const float value = deal_value(run, player, deal);
        if (value > most) {
            most = value;
            best = (Choice){CHOOSE_DEAL, player, i};
        }
    }
    return best;
}

// For the ship that is worst off.
static void value_stops(const Run *run, float values[STOP_COUNT]) {
    const RunState *state = &run->state;
    Hull hull = hull_of(run, 0);
    for (int player = 1; player < state->player_count; player++) {
        const Hull other = hull_of(run, player);
        hull = other.hp < hull.hp ? other : hull;
    }
    const float hurt = 1 - (float)hull.hp / (float)(hull.full + hull.dents);
    values[STOP_UPGRADE] = PICK_VALUES[RARITY_COMMON];
    values[STOP_SHOP] =
        min_float(3 * in_cards(run, state->descent.scrap / state->player_count), 14);
    values[STOP_ELITE] = PICK_VALUES[RARITY_RARE] - 12 * hurt;
    values[STOP_REPAIR] = hull_value(hull) * (float)max_int(hull.dents, 1) + 6 * hurt;
    values[STOP_GAMBLE] = 5 - 8 * hurt;
    values[STOP_VAULT] = PICK_VALUES[RARITY_PROTOTYPE] - 10 * hurt;
    values[STOP_BOSS] = 0;
}

// A shop or a repair leaves little for a second one to do.
static float way_value(const RouteZone *zone, int index, int lane, const float values[STOP_COUNT],
                       unsigned passed) {
    const RouteColumn *column = &zone->columns[index];
    const Stop stop = column->stops[lane];
    const unsigned bit = stop == STOP_SHOP || stop == STOP_REPAIR ? 1u << stop : 0;
    float later = 0;
    for (int next = 0; index + 1 < LEVELS_PER_ZONE && next < ROUTE_LANES; next++)
        if (column->ways[lane] & (1u << next))
            later = max_float(later, way_value(zone, index + 1, next, values, passed | bit));
    return (passed & bit ? min_float(values[stop], 4) : values[stop]) + LATER_STOP_SHARE * later;
}

Choice bot_way(const Run *run) {
    const RunState *state = &run->state;
    const RouteZone zone = route_zone(state->seed, state->stage);
    const unsigned ways = descent_ways(state);
    float values[STOP_COUNT], most = 0;
    value_stops(run, values);
    Choice best = {CHOOSE_WAY, 0, -1};
    for (int lane = 0; lane < ROUTE_LANES; lane++) {
        if (!(ways & (1u << lane)))
            continue;
        const float value = way_value(&zone, state->stage - zone.first_stage, lane, values, 0);
        if (best.index < 0 || value > most) {
            most = value;
            best.index = lane;
        }
    }
    return best;
}
