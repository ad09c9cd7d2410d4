// Flies each ship by its own trick. The rest of the bot plans as if for a plain dash. The pilot
// finds the shoves that only this ship can make, and turns the wanted controls into those that the
// trick needs.
#pragma once

#include "base/math/rng.h"
#include "bot/context.h"
#include "sim/contact/body.h"

typedef struct {
    Vec2 move;
    float aim;
    unsigned buttons;
    bool aimed_dash; // what the dash shoves must fly along it, as into a cracked wall
} Controls;

// A zeroed struct is ready to use once `rng` is seeded.
typedef struct {
    float throw_aim; // degrees
    bool aim_is_set; // the throw goes that way, whatever happens during the swing
    int swing_ticks; // for which it means to swing
    Rng rng;
} Pilot;

// As slam_find, for this ship.
Vec2 pilot_find_shove(const BotContext *context, int task_target, bool dislodge);

// What the trick adds to the worth of a dash that shoves the body that way, in points of health.
float pilot_shove_bonus(const BotContext *context, BodyRef body, Vec2 direction);

// How far one press carries the ship along a corridor of this width, which ends in a wall.
float pilot_rush_length(const BotContext *context, float width);

// Call on every tick, last.
Controls pilot_fly(Pilot *pilot, const BotContext *context, Controls wanted);
