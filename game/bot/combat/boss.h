// Shoves a staggered boss into a wall, or toward the pit that it has to be pushed into. Until it is
// staggered, slam.h finds what to send into it.
#pragma once

#include "bot/context.h"

// A perceived boss that is staggered and not yet in flight, or NULL.
const Enemy *boss_to_shove(const BotContext *context);

// The direction of a dash that would send it somewhere worth while on this tick, or zero.
Vec2 boss_find_shove(const BotContext *context, const Enemy *boss);

// The next place on the way round it to where such a dash would start. False when there is none.
bool boss_find_run_up(const BotContext *context, const Enemy *boss, Vec2 *run_up);

// Sets `move` toward that place, whatever the plan is about, since a stagger is soon over. False
// without such a boss, or without a straight way.
bool boss_steer(const BotContext *context, Vec2 *move);
