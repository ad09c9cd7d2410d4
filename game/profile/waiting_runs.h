// Lets the player choose among the unfinished runs that a merge has left in one slot.
#pragma once

#include "profile/save.h"

// Puts one of the save's runs on offer. The one that was on offer waits behind it.
void save_offer_run(Save *save, const RunState *run);

// Call when another run comes on offer in the slot: `places` names the level of that one alone.
// `from` is the save that had it on offer, or NULL.
void save_reset_place(Save *save, const RunState *slot, const Save *from);
