// Random input in random, awkward levels, with a watch on the promise that nothing ends a tick
// inside a wall or beyond one, and on those of body_watch.h, rule_watch.h and moving_wall_watch.h.
#pragma once

#include "base/text/text.h"
#include "sim/world.h"

enum { CUT_X = 15, CUT_Y = 11 }; // in tiles

// Thin walls, inner corners, gaps of just the ship's width, rows of crates and barrels, fixtures
// and every sort of enemy. Some have belts, some a crowd, some moving walls and patrols, and some
// the other mechanisms. Two walls of one unit cut it into four cells that nothing can leave but by
// a teleporter.
void random_play_level(uint64_t seed, const Defs *defs, Text *text);

// Holds a choice for some ticks, as a person does.
void random_play_command(Rng *rng, Command *command);

// Plays one level. False, with the fault described, when a promise was broken.
bool random_play_run(uint64_t seed, const Defs *defs, int ticks, Text *fault);
