// Where to go to do an errand.
#pragma once

#include "bot/navigation/flood.h"
#include "bot/planning/errands.h"

typedef struct {
    int cell;
    int cost; // UNREACHED when there is no such cell
} Approach;

// The cheapest cell within the errand's reach, of those that the flood has got to.
Approach approach_directly(const Situation *now, const Flood *flood, const Errand *errand);

// A cell with a line of fire, for a target that the ship cannot get up to.
Approach approach_from_afar(const Situation *now, const Flood *flood, const Errand *errand);
