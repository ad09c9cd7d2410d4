#include "modes/offer.h"

#include "modes/upgrade_use.h"

// How likely an upgrade is to be drawn. One that can be taken without end is the least exciting.
enum { WEIGHT_NEW = 6, WEIGHT_OWNED = 4, WEIGHT_ENDLESS = 2 };

typedef struct {
    int upgrade, weight;
    bool for_slams, endless;
    Rarity rarity;
} Candidate;

typedef struct {
    Candidate items[MAX_UPGRADES];
    int count;
} Candidates;

static bool can_take(const Run *run, int player, int upgrade) {
    const Loadout *loadout = &run->state.loadouts[player];
    const UpgradeDef *def = &run->defs->upgrades[upgrade];
    return loadout_fitted(loadout, run->defs, upgrade) < def->stacks &&
           (loadout->upgrade_count < MAX_UPGRADES || loadout_stacks(loadout, def->name) > 0);
}

static void list_candidates(const Run *run, int player, Candidates *candidates) {
    const Loadout *loadout = &run->state.loadouts[player];
    ShipBuild *build = build_create(run->defs, loadout, (int)run->state.difficulty);
    const ShipState ship = {run->defs, loadout, build, run->state.difficulty,
                            run_lends_ammunition(run)};
    candidates->count = 0;
    for (int upgrade = 0; upgrade < run->defs->upgrade_count; upgrade++) {
        const UpgradeDef *def = &run->defs->upgrades[upgrade];
        if (!can_take(run, player, upgrade) || !upgrade_is_of_use(&ship, def))
            continue;
        const bool endless = def->stacks == MAX_STACKS;
        const int weight =
            loadout_fitted(loadout, run->defs, upgrade) > 0 ? WEIGHT_OWNED : WEIGHT_NEW;
        candidates->items[candidates->count++] =
            (Candidate){upgrade, endless ? WEIGHT_ENDLESS : weight, upgrade_is_for_slams(def),
                        endless, def->rarity};
    }
    build_free(build);
}

// What a draw prefers, for as long as any candidate is like that.
typedef enum { WISH_ANY, WISH_SLAMS, WISH_LIMITED } Wish;

static int weight_for(const Candidate *candidate, Wish wish) {
    const bool fits =
        wish == WISH_ANY || (wish == WISH_SLAMS ? candidate->for_slams : !candidate->endless);
    return fits ? candidate->weight : 0;
}

static int total_weight(const Candidates *candidates, Wish wish) {
    int total = 0;
    for (int i = 0; i < candidates->count; i++)
        total += weight_for(&candidates->items[i], wish);
    return total;
}

static Candidate draw(Candidates *candidates, Wish wish, Rng *rng) {
    if (total_weight(candidates, wish) == 0)
        wish = WISH_ANY;
    int index = 0;
    for (int left = rng_int(rng, 0, total_weight(candidates, wish) - 1);
         left >= weight_for(&candidates->items[index], wish); index++)
        left -= weight_for(&candidates->items[index], wish);
    const Candidate drawn = candidates->items[index];
    candidates->items[index] = candidates->items[--candidates->count];
    return drawn;
}

Offer run_offer(const Run *run, int player) {
    Candidates candidates;
    list_candidates(run, player, &candidates);
    const RunState *state = &run->state;
    Hash seed = hash_u64(hash_string(HASH_START, "offer"), state->seed);
    seed = hash_int(hash_int(hash_int(seed, state->stage), player), state->picks[player]);
    Rng rng = rng_seeded(seed);
    Offer offer = {0};
    bool has_endless = false;
    while (offer.count < OFFER_SIZE && candidates.count > 0) {
        const Wish wish = offer.count == 0 ? WISH_SLAMS : (has_endless ? WISH_LIMITED : WISH_ANY);
        const Candidate drawn = draw(&candidates, wish, &rng);
        offer.upgrades[offer.count++] = drawn.upgrade;
        has_endless |= drawn.endless;
    }
    return offer;
}

Offer offer_draw(const Run *run, int player, uint64_t salt, Rarity least, int count) {
    Candidates candidates, plainer = {0};
    list_candidates(run, player, &candidates);
    for (int i = candidates.count - 1; i >= 0; i--)
        if (candidates.items[i].rarity < least) {
            plainer.items[plainer.count++] = candidates.items[i];
            candidates.items[i] = candidates.items[--candidates.count];
        }
    Rng rng = rng_seeded(hash_int(hash_u64(hash_u64(HASH_START, run->state.seed), salt), player));
    Offer offer = {0};
    while (offer.count < min_int(count, MAX_OFFER) && candidates.count + plainer.count > 0)
        offer.upgrades[offer.count++] =
            draw(candidates.count > 0 ? &candidates : &plainer, WISH_ANY, &rng).upgrade;
    return offer;
}

bool offer_suits(const Run *run, int player, int upgrade) {
    Candidates candidates;
    list_candidates(run, player, &candidates);
    for (int i = 0; i < candidates.count; i++)
        if (candidates.items[i].upgrade == upgrade)
            return true;
    return false;
}

int run_chooser(const Run *run) {
    if (run_is_over(run))
        return NO_PLAYER;
    for (int player = 0; player < run->state.player_count; player++)
        if (run->state.picks[player] > 0 && run_offer(run, player).count > 0)
            return player;
    return NO_PLAYER;
}

void run_pick(Run *run, int player, int upgrade) {
    if (run->state.picks[player] == 0 || !can_take(run, player, upgrade))
        return;
    run->state.picks[player]--;
    loadout_add(&run->state.loadouts[player], run->defs->upgrades[upgrade].name, 1);
}

bool offer_answer(Run *run, Choice choice) {
    if (choice.player != run_chooser(run))
        return false;
    const Offer offer = run_offer(run, choice.player);
    if (choice.index < 0 || choice.index >= offer.count)
        return false;
    run_pick(run, choice.player, offer.upgrades[choice.index]);
    return true;
}
