// Plans and steers the pushing of cargo onto a plate, one straight push at a time. An enemy that
// never moves by itself serves as cargo too.
#pragma once

#include "bot/context.h"
#include "bot/navigation/flood.h"
#include "sim/contact/body.h"

typedef struct {
    BodyRef cargo;
    int generation;
    Vec2 direction; // along an axis
    Vec2 stop;      // where the cargo should stop
} Push;

// Finds the first push of the shortest sequence that gets any spare cargo onto the goal. The flood
// must be complete, since it tells where the ship can stand. False when there is no sequence.
bool push_plan(const BotContext *context, const Flood *flood, const Shape *goal, Push *push);

// Where the ship lines up behind the cargo.
Vec2 push_start_position(const World *world, const Push *push);

// False once the cargo has arrived, left its line or been destroyed.
bool push_is_under_way(const World *world, const Push *push);

// Sets `move` to push the cargo. False while the ship is not yet behind it.
bool push_steer(const BotContext *context, const Push *push, Vec2 *move);

// While the ship flies round the cargo, turns a move that would nudge it toward the nearer corner.
Vec2 push_keep_off(const BotContext *context, const Push *push, Vec2 move);
