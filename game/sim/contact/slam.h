// Shoves and slams. A shoved body slides out of control. When it hits something, that is a slam:
// the damage follows its speed along the contact normal, so a glancing hit does little.
#pragma once

#include "sim/contact/body.h"

// Shoves the body, unless it is fixed or too heavy. `strength` is 1 for a dash.
void slam_shove(World *world, BodyRef entity, Vec2 direction, float strength, int player);

// For a shoved body that has just moved at `velocity`: slams it into the wall that it hit hardest,
// or else slows it down.
void slam_after_travel(World *world, BodyRef entity, const Move *move, Vec2 velocity);

// For two bodies in contact, of which either may be shoved. The normal is the way out for `a`.
void slam_between(World *world, BodyRef a, BodyRef b, Vec2 normal);
