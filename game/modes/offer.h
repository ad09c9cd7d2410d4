// The choice of upgrades between levels.
#pragma once

#include "modes/offer_pool.h"

enum {
    OFFER_SIZE = 3, // the cards of a pick, unless the `cards` stat changes that
    MAX_OFFER = 8,
    STARTING_REROLLS = 2,
};

// The next player who has an upgrade to choose, or NO_PLAYER.
int run_chooser(const Run *run);

// Distinct upgrades that the player can still take, and has a use for. While any are left, one is
// for slams, and at most one is of those without a limit. The offer follows from the run's state,
// and is short of cards only when no more are left. run_chooser skips a player who has none.
typedef struct {
    int upgrades[MAX_OFFER]; // kinds of the run's definitions
    int count;
} Offer;

Offer run_offer(const Run *run, int player);

// Up to `count` such upgrades, for a shop or a gamble. They are at least as rare as `least` for as
// long as any are left. The same salt draws the same for as long as the ship stays as it is.
Offer offer_draw(const Run *run, int player, uint64_t salt, Rarity least, int count);

typedef struct {
    int free; // for this pick alone; they are spent first
    int kept;
    bool possible; // the player has one, and there are other cards to show
} Rerolls;

Rerolls run_rerolls(const Run *run, int player);

// Spends a pick on that upgrade.
void run_pick(Run *run, int player, int upgrade);

// Adds one stack to the player's ship, however it was come by.
void offer_fit(Run *run, int player, int upgrade);

// For run_choose: takes an upgrade of the offer, or rerolls it. False when that cannot be done now.
bool offer_answer(Run *run, Choice choice);
