// Descents whose levels are won or lost without being flown.
#pragma once

#include "modes/descent/deals.h"
#include "modes/descent/descent.h"

// With the shipped definitions. Only the second can load its levels, and it is slow to make.
Run *descent_start(Mode mode, uint64_t seed, int players);
Run *descent_start_with_levels(void);

typedef struct {
    bool lost;
    int scrap, damage;
    int hp; // of each ship, or 0 to leave it
} Flight;

World *descent_world(const Run *run); // of a small level, with the run's setup
void descent_fly(Run *run, Flight flight);

// Opens the counters of that stop, as after a level at depth 3.
void descent_open(Run *run, Stop stop);

// Puts one deal of this type on the player's counter, by trying seeds. Returns its index.
int descent_find_deal(Run *run, int player, DealType type);
