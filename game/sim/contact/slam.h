// Shoves and slams. A shoved body slides out of control. When it hits something, that is a slam:
// the damage follows its speed along the contact normal, so a glancing hit does little.
#pragma once

#include "sim/contact/body.h"

#define MIN_SLAM_SPEED 2.5f
#define SHOVE_DRAG 0.94f     // the share of the speed that is left after a tick
#define SCATTER_DRAG 0.97f   // the same, for a body that flies out of a break
#define ICE_DRAG 0.985f      // the same on ice, and for a staggered boss
#define ROLL_DRAG 0.975f     // the same for a ball
#define ROLL_REBOUND 0.95f   // the share of its speed that a ball keeps off a wall
#define MIN_SHOVE_SPEED 4.0f // a shove ends below this speed

enum { LIVE_WALL_FLASH_TICKS = 20 };
enum { MAX_FLIGHT_TICKS = 40, LONG_FLIGHT_TICKS = 2 * MAX_FLIGHT_TICKS }; // the second is a slide

// The speed that a shove would give the body: 0 when it is fixed or too heavy. `strength` is 1 for
// a dash.
float slam_shove_speed(const World *world, BodyRef entity, float strength, int player);

// The velocity that `flier` would give `victim`. The normal is the way out for the flier.
Vec2 slam_passed_on(const World *world, BodyRef flier, BodyRef victim, Vec2 velocity, Vec2 normal);

// Both are flying out of a break. Such enemies pass through each other, or they would spend their
// speed in a heap and never reach the walls.
bool slam_scatter_together(const Body *a, const Body *b);

// A staggered boss sweeps aside whatever can be moved, and flies straight on.
bool slam_ploughs_through(const World *world, BodyRef flier, BodyRef victim);

bool slam_rolls(const World *world, BodyRef entity);

// Its flight is as on ice, whatever the floor.
bool slam_slides_anywhere(const World *world, BodyRef entity);

// The share of its speed that a shoved body keeps in a tick. `knocked` is for one out of a break.
float slam_drag(const World *world, BodyRef entity, bool on_ice, bool knocked);

// The velocity of a shoved body after a tick in that wind.
Vec2 slam_blown(Vec2 velocity, Vec2 wind);

// Shoves the body, unless it is fixed or too heavy.
void slam_shove(World *world, BodyRef entity, Vec2 direction, float strength, int player);

// Lets a shoved body fly for as long again as after a new shove.
void slam_renew_flight(Body *body);

// What a shoved body would deal by hitting something at this speed along the normal.
Damage slam_damage(const World *world, BodyRef flier, Vec2 normal, float speed);

// A slam that hurts only the wall, which gives way. Returns the damage.
Damage slam_through(World *world, BodyRef flier, BodyRef wall, Vec2 normal, float speed);

// For a shoved body that has just moved at `velocity`: slams it into the wall that it hit hardest,
// or else slows it down.
void slam_after_travel(World *world, BodyRef entity, const Move *move, Vec2 velocity);

// For two bodies in contact, of which either may be shoved. The normal is the way out for `a`.
void slam_between(World *world, BodyRef a, BodyRef b, Vec2 normal);
