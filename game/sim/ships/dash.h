// The steps of a dash, which every trick is built from.
#pragma once

#include "sim/contact/body.h"

#define HEAD_ON 0.5f // the least cosine between a dash and a wall that it bumps

enum { SHOVE_GRACE_TICKS = 14 };

// Counts toward the next charge, unless the ship is dashing or its line is out.
void dash_recharge(World *world, int index);

// A press of the button is waiting, and there is a charge for it.
bool dash_is_asked_for(const Player *player);

// Spends the press and a charge, and makes the ship safe for the time of a dash.
void dash_spend(World *world, int index, Vec2 direction);

// The same, for a ship that does fly that way.
void dash_start(World *world, int index, Vec2 direction);

// The ship is safe for at least that much longer.
void dash_end(World *world, int index, int grace_ticks);

// The plain dash's hooks: see tricks.h.
bool dash_update(World *world, int index);
void dash_meets_body(World *world, int index, BodyRef entity);
void dash_meets_wall(World *world, int index, Vec2 normal);
void dash_bounces(World *world, int index, Vec2 direction);
