// Watches a level being played, to tell when the ships have stopped getting anywhere. Progress is
// anything that has not happened before: new ground, a gate that opens, a trigger that fires, or
// damage to something that does not come back. A clock that is still running counts too.
#pragma once

#include "sim/world.h"

enum { STALL_TICKS_ALLOWED = 45 * TICKS_PER_SECOND };

typedef struct BotWatch BotWatch;

BotWatch *bot_watch_create(const World *world);
void bot_watch_free(BotWatch *watch); // NULL is allowed

// Call after each world_step.
void bot_watch_tick(BotWatch *watch, const World *world);

// True when nothing new has happened for STALL_TICKS_ALLOWED.
bool bot_watch_is_stalled(const BotWatch *watch);

// The ticks since something new happened.
int bot_watch_idle_ticks(const BotWatch *watch);

// What last destroyed the ships, if a checkpoint has brought them back again and again since the
// last progress. Otherwise NULL.
const Blow *bot_watch_repeated_death(const BotWatch *watch);

// True when the obstacle in this slot, such as a gate, has been open or active at some time.
bool bot_watch_saw_active(const BotWatch *watch, int slot);
