// Finds slams: dashes into an enemy that knock it into a wall, a pit or another enemy.
#pragma once

#include "bot/context.h"

// True for an enemy that is light enough for a dash to send it flying.
bool slam_can_shove(const World *world, const Enemy *enemy);

// The direction to dash in for a slam on this tick, or zero. `task_target` is the slot of the enemy
// that the task is about, or -1. That enemy is slammed even if it is a practice dummy, and with
// `dislodge` it is shoved even if it would hit nothing.
Vec2 slam_find(const BotContext *context, int task_target, bool dislodge);

// Where to stand to slam this enemy. False when it cannot be shoved, or nothing is behind it.
bool slam_find_run_up(const BotContext *context, const Enemy *enemy, Vec2 *run_up);
