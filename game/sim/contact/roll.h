// Looks ahead along a ball's roll, off walls and bumpers, through teleporters, and over ice, belts
// and wind. Like flight.h it takes everything else to stand still, and changes nothing.
#pragma once

#include "sim/contact/flight.h"

enum { MAX_ROLL_STEPS = 240 };

// One tick of the roll.
typedef struct {
    Vec2 from, to;
    Vec2 rebound; // the normal of what it comes off at `to`, or zero
} RollStep;

typedef struct {
    RollStep steps[MAX_ROLL_STEPS];
    int count;
    FirstHit met;  // the body or the pit that ends it, if any
    Vec2 velocity; // at its end
    bool stops;    // it has come to its end by itself
} Roll;

// Follows it until it meets a body or a pit, slows down, or would rebound once more than allowed.
Roll roll_forecast(const World *world, BodyRef ball, Vec2 velocity, int rebounds);
