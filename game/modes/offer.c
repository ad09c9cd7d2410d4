// The choice of upgrades between levels.
#include "modes/run.h"

static bool can_take(const Run *run, int player, int upgrade) {
    const Loadout *loadout = &run->state.loadouts[player];
    const UpgradeDef *def = &run->defs->upgrades[upgrade];
    return loadout_fitted(loadout, run->defs, upgrade) < def->stacks &&
           (loadout->upgrade_count < MAX_UPGRADES || loadout_stacks(loadout, def->name) > 0);
}

Offer run_offer(const Run *run, int player) {
    int left[MAX_UPGRADES];
    int count = 0;
    for (int upgrade = 0; upgrade < run->defs->upgrade_count; upgrade++)
        if (can_take(run, player, upgrade))
            left[count++] = upgrade;

    const RunState *state = &run->state;
    Hash seed = hash_u64(hash_string(HASH_START, "offer"), state->seed);
    seed = hash_int(hash_int(hash_int(seed, state->stage), player), state->picks[player]);
    Rng rng = rng_seeded(seed);
    Offer offer = {0};
    while (offer.count < OFFER_SIZE && count > 0) {
        const int drawn = rng_int(&rng, 0, count - 1);
        offer.upgrades[offer.count++] = left[drawn];
        left[drawn] = left[--count];
    }
    return offer;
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
