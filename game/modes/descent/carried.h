// The weapons that a ship takes from one level to the next.
#pragma once

#include "modes/run.h"

// Notes what each ship held when the level ended.
void carried_keep(RunState *state, const World *world);

bool carried_has(const Run *run, int player, int weapon);
bool carried_need_ammo(const Run *run, int player);
void carried_reload(Run *run, int player);

// The kind that a new weapon would push out, or NO_KIND. As with a pickup, a ship keeps its
// endless gun and gives up the other.
int carried_replaced(const Run *run, int player);

// Puts it in hand, fully loaded.
void carried_take(Run *run, int player, int weapon);
