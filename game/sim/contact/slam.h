// Shoves and slams. A shoved thing flies free, and is harmed by its speed along the normal of
// whatever it meets: a glancing blow does little, a square one all of it.
#pragma once

#include "sim/contact/body.h"

// Sends it flying, unless it is fixed or too heavy. `strength` is 1 for a dash.
void slam_shove(World *world, BodyRef ref, Vec2 direction, float strength, int player);

// For a shoved thing that has just moved at `velocity`: slams it into the walls met, and slows it.
void slam_after_travel(World *world, BodyRef ref, const Move *move, Vec2 velocity);

// For two things in contact, of which either may be shoved. The normal is the way out for `a`.
void slam_between(World *world, BodyRef a, BodyRef b, Vec2 normal);
