// A ship's hull over a run. Slam kills soon repair damage, so what lasts is a dent: a point less of
// full hull until a repair. Dents, added hull and curses are rules in the ship's loadout.
#pragma once

#include "modes/run.h"

enum { LEAST_HULL = 2, CURSE_COUNT = 7 };

extern const char *const CURSES[CURSE_COUNT]; // names of upgrades

typedef struct {
    int hp, full; // `full` is after the dents
    int dents;
} Hull;

Hull hull_of(const Run *run, int player);

// The damage to each ship, in one level, that leaves a dent.
int hull_damage_per_dent(Difficulty difficulty);

// Adds the dents for the crew's damage in a level. They never take more than half of a hull.
void hull_wear(Run *run, int damage);

// Each takes a point of what is left too, but never the last.
void hull_dent(Run *run, int player, int dents);

// These two fill the points that they add.
void hull_mend(Run *run, int player, int dents);
void hull_enlarge(Run *run, int player, int points);
