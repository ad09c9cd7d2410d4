// Plans and steers a slam that a task asks for: a dash into a missile, which is an enemy or cargo,
// that sends it into a certain obstacle or enemy, or into any wall.
#pragma once

#include "bot/combat/dodge.h"
#include "bot/navigation/flood.h"
#include "bot/planning/tasks.h"
#include "sim/contact/body.h"

enum { ANY_WALL = -1 };

typedef struct {
    BodyRef missile;
    int generation;
    BodyRef target; // an obstacle or an enemy, unless its slot is ANY_WALL
    Vec2 run_up;    // for a missile that hunts the ship, this is where to lure it
} Ram;

// For a task that task_is_slam. The flood must be complete. False when no missile is in line.
bool ram_plan(const BotContext *context, const Flood *flood, const Task *task, Ram *ram);

// False once the missile is gone.
bool ram_has_missile(const World *world, const Ram *ram);

// Sets the manoeuvre that lines up and dashes. False while the ship has yet to follow its route.
bool ram_steer(const BotContext *context, const Ram *ram, Manoeuvre *manoeuvre);

// Where cargo should lie to be slammed into the wall from that side.
Shape ram_front_of(const Shape *wall, Vec2 side);

// The last enemy that could break a cracked wall is worth keeping. NULL when there is none.
const Enemy *ram_reserve(const World *world);
