#include "modes/offer.h"

#include "content/ship/build.h"

// What a draw asks for.
typedef struct {
    Rarity least;
    int round; // the offer's number within its pick, from 1
    bool for_slams, limited;
} Wish;

// A draw is among the candidates with the lowest penalty. Each wish outweighs all those below it.
static int penalty(const Candidate *candidate, Wish wish) {
    int sum = candidate->seen > 0 && candidate->seen == wish.round - 1;
    sum = sum * RARITY_COUNT + max_int((int)wish.least - (int)candidate->rarity, 0);
    sum = sum * 2 + (candidate->seen > 0);
    sum = sum * 2 + (wish.limited && candidate->endless);
    return sum * 2 + (wish.for_slams && !candidate->for_slams);
}

// NULL when this round has shown them all.
static Candidate *draw_card(OfferPool *pool, Wish wish, Rng *rng) {
    int lowest = 0, total = 0;
    for (int i = 0; i < pool->count; i++) {
        const Candidate *candidate = &pool->items[i];
        if (candidate->seen == wish.round)
            continue;
        if (total == 0 || penalty(candidate, wish) < lowest) {
            lowest = penalty(candidate, wish);
            total = 0;
        }
        total += penalty(candidate, wish) == lowest ? candidate->weight : 0;
    }
    int left = total > 0 ? rng_int(rng, 0, total - 1) : 0;
    for (int i = 0; i < pool->count; i++) {
        Candidate *candidate = &pool->items[i];
        if (candidate->seen != wish.round && penalty(candidate, wish) == lowest)
            left -= candidate->weight;
        if (left < 0)
            return candidate;
    }
    return NULL;
}

// A wish for slams binds only the last card, and only when no other has met it. The card that
// meets it goes first.
static Offer draw_cards(OfferPool *pool, Wish wish, int count, Rng *rng) {
    Offer offer = {0};
    bool lacks_slams = wish.for_slams;
    while (offer.count < min_int(count, MAX_OFFER)) {
        wish.for_slams = lacks_slams && offer.count == count - 1;
        Candidate *drawn = draw_card(pool, wish, rng);
        if (!drawn)
            break;
        drawn->seen = wish.round;
        wish.limited |= drawn->endless;
        const int place = lacks_slams && drawn->for_slams ? 0 : offer.count;
        offer.upgrades[offer.count++] = offer.upgrades[0];
        offer.upgrades[place] = drawn->upgrade;
        lacks_slams &= !drawn->for_slams;
    }
    return offer;
}

// The offers that were rerolled are drawn again, so that the state need not list their cards.
Offer run_offer(const Run *run, int player) {
    OfferPool pool;
    offer_pool_fill(&pool, run, player, MAX_UPGRADES);
    const RunState *state = &run->state;
    Hash seed = hash_u64(hash_string(HASH_START, "offer"), state->seed);
    seed = hash_int(hash_int(hash_int(seed, state->stage), player), state->picks[player]);
    Rng rng = rng_seeded(seed);
    const int cards = (int)run_stat(run, player, STAT_CARDS);
    Offer offer = {0};
    for (int round = 1; round <= state->rerolled[player] + 1; round++)
        offer = draw_cards(&pool, (Wish){state->least_rarity, round, true, false}, cards, &rng);
    return offer;
}

Offer offer_draw(const Run *run, int player, uint64_t salt, Rarity least, int count) {
    OfferPool pool;
    offer_pool_fill(&pool, run, player, MAX_UPGRADES);
    Rng rng = rng_seeded(hash_int(hash_u64(hash_u64(HASH_START, run->state.seed), salt), player));
    return draw_cards(&pool, (Wish){.least = least, .round = 1}, count, &rng);
}

static bool has_candidates(const Run *run, int player, int count) {
    OfferPool pool;
    offer_pool_fill(&pool, run, player, count);
    return pool.count == count;
}

int run_chooser(const Run *run) {
    if (run_is_over(run))
        return NO_PLAYER;
    for (int player = 0; player < run->state.player_count; player++)
        if (run->state.picks[player] > 0 && has_candidates(run, player, 1))
            return player;
    return NO_PLAYER;
}

Rerolls run_rerolls(const Run *run, int player) {
    Rerolls rerolls = {
        .free = max_int((int)run_stat(run, player, STAT_REROLLS) - run->state.rerolled[player], 0),
        .kept = run->state.rerolls[player]};
    rerolls.possible = (rerolls.free > 0 || rerolls.kept > 0) &&
                       has_candidates(run, player, (int)run_stat(run, player, STAT_CARDS) + 1);
    return rerolls;
}

// A damaged ship gains the hull that it adds, and keeps what it has when the hull shrinks.
void offer_fit(Run *run, int player, int upgrade) {
    Loadout *loadout = &run->state.loadouts[player];
    const int before = (int)run_stat(run, player, STAT_HULL);
    loadout_add(loadout, run->defs->upgrades[upgrade].name, 1);
    const int hull = (int)run_stat(run, player, STAT_HULL);
    if (loadout->hp > 0)
        loadout->hp += max_int(hull - before, 0);
    if (loadout->hp >= hull)
        loadout->hp = 0;
}

void run_pick(Run *run, int player, int upgrade) {
    RunState *state = &run->state;
    if (state->picks[player] == 0 || !offer_has_room(run, player, upgrade))
        return;
    state->picks[player]--;
    state->rerolled[player] = 0;
    offer_fit(run, player, upgrade);
    if (run_chooser(run) == NO_PLAYER)
        state->least_rarity = RARITY_COMMON;
}

static bool reroll(Run *run, int player) {
    const Rerolls rerolls = run_rerolls(run, player);
    if (!rerolls.possible)
        return false;
    run->state.rerolls[player] -= rerolls.free == 0;
    run->state.rerolled[player]++;
    return true;
}

bool offer_answer(Run *run, Choice choice) {
    if (choice.player != run_chooser(run))
        return false;
    if (choice.type == CHOOSE_REROLL)
        return reroll(run, choice.player);
    const Offer offer = run_offer(run, choice.player);
    if (choice.index < 0 || choice.index >= offer.count)
        return false;
    run_pick(run, choice.player, offer.upgrades[choice.index]);
    return true;
}
