// Draws the deals of a stop.
#pragma once

#include "modes/run.h"

// Scrap and prices grow with the zone, as the crowds do. `stage` is that of the stop.
int stock_scaled(int scrap, int stage);

// Fills each player's counter, after the level of that stop was won.
void stock_counters(Run *run, Stop stop);
