// The choice of upgrades between levels.
#include "modes/run.h"

static bool can_take(const Run *run, int player, Upgrade upgrade) {
    return run->state.loadouts[player].upgrades[upgrade] < run->defs->upgrade_stacks[upgrade];
}

Offer run_offer(const Run *run, int player) {
    Upgrade left[UPGRADE_COUNT];
    int count = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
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

void run_pick(Run *run, int player, Upgrade upgrade) {
    if (run->state.picks[player] == 0 || !can_take(run, player, upgrade))
        return;
    run->state.picks[player]--;
    run->state.loadouts[player].upgrades[upgrade]++;
}
