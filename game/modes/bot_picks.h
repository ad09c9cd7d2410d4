// How the bot chooses upgrades. It judges only what a card shows a player.
#pragma once

#include "modes/run.h"

// What one more stack of that upgrade is worth to the player's ship. A middling card is worth
// about 5, one worth 9 or more is a prize, and one that does harm is worth 0 or less.
float bot_upgrade_value(const Run *run, int player, int upgrade);

// The answer to QUESTION_UPGRADE: a card of the offer, or a reroll.
Choice bot_pick(const Run *run);
