// Lets the player choose among the unfinished runs that a merge has left in one slot.
#pragma once

#include "profile/save.h"

// Puts one of the save's runs on offer. The one that was on offer waits behind it.
void save_offer_run(Save *save, const RunState *run);
