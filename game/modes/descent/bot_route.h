// How the bot chooses ways and deals. It judges only what the map and the counter show a player.
#pragma once

#include "modes/run.h"

Choice bot_way(const Run *run);

// The best deal that is worth its price, or else to leave.
Choice bot_deal(const Run *run);
