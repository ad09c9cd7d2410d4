// The choice of upgrades between levels.
#pragma once

#include "modes/run.h"

enum { OFFER_SIZE = 3 };

// The next player who has an upgrade to choose, or NO_PLAYER.
int run_chooser(const Run *run);

// Distinct upgrades that the player can still take, and has a use for. While any are left, one is
// for slams, and at most one is of those without a limit. The offer follows from the run's state,
// and is short of OFFER_SIZE only when no more are left. run_chooser skips a player who has none.
typedef struct {
    int upgrades[OFFER_SIZE]; // kinds of the run's definitions
    int count;
} Offer;

Offer run_offer(const Run *run, int player);
void run_pick(Run *run, int player, int upgrade);

// For run_choose: takes an upgrade of the offer. False when that cannot be done now.
bool offer_answer(Run *run, Choice choice);
