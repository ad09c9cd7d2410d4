// The comet's trick: a dash that comes off walls, faster each time, and bowls through enemies.
#pragma once

#include "sim/contact/body.h"

// One straight stretch of a dash.
typedef struct {
    Vec2 from, to;
    Vec2 normal;  // of the wall at `to`, or zero
    int rebounds; // before it
} DashLeg;

// The course of a dash that starts now and is not steered, among the walls alone. Returns the
// number of legs.
int rebound_course(const World *world, int player, Vec2 direction, DashLeg *legs, int capacity);

// True when the dash goes on through that enemy, and false when it would come off it.
bool rebound_bowls(const World *world, int player, BodyRef body);
