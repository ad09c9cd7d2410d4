// How a run moves along its route: which level comes next, what a win pays, and the ending.
#pragma once

#include "level/generate/generate.h"
#include "modes/descent/route.h"
#include "modes/run.h"

// The stop of the current or next level, or that of the last while its way is yet to be chosen.
Stop descent_stop(const RunState *state);

// The lanes that CHOOSE_WAY can take, as bits. 0 when no way is due.
unsigned descent_ways(const RunState *state);

// What winning at that stop pays for each ship, beyond the scrap that was picked up.
int descent_bounty(Stop stop, int stage);

// Whether a shop can still be reached, so that scrap is worth having.
bool descent_has_shop_ahead(const RunState *state);

// Whether the run stands at its ending, where CHOOSE_GO_ON is accepted.
bool descent_can_go_on(const RunState *state);

// The rest is for run.c, stage.c and choice.c.

// The campaign's bosses in the order of their themes, with the Descent's own in place of the last.
PathList descent_list_bosses(const LevelSources *sources, Diagnostics *diagnostics);

// NULL when the next level is generated.
const char *descent_boss_path(const Run *run);
GenerateRequest descent_request(const RunState *state, RoomSource rooms);
void descent_escalate(Setup *setup, const RunState *state);

// Call before the stage moves on, whatever the outcome, and descent_advance after it has.
void descent_note_level(RunState *state, const World *world);
void descent_advance(Run *run, const World *world);

bool descent_take_way(RunState *state, int lane);
bool descent_go_on(Run *run);
