// Finds slams: dashes into an enemy, a crate or a barrel that knock it into a crowd, a wall or a
// pit.
#pragma once

#include "bot/context.h"

// The direction of the dash that would do most on this tick, or zero when none is worth making.
// `task_target` is the slot of the enemy that the task is about, or -1. That enemy is slammed even
// if it is a practice dummy, and with `dislodge` it is shoved even if it would hit nothing.
Vec2 slam_find(const BotContext *context, int task_target, bool dislodge);

// Where to stand for the best shove of this enemy, or of something near it. False without one.
bool slam_find_run_up(const BotContext *context, const Enemy *enemy, Vec2 *run_up);

// True when a dash that way would get that far.
bool slam_run_is_clear(const BotContext *context, Vec2 from, Vec2 to);
