// Where a dash would go and what it would shove. The dash and its preview both ask here, so they
// agree.
#pragma once

#include "sim/contact/body.h"

typedef struct {
    Vec2 direction; // bent toward an enemy that it would otherwise just miss
    bool hits;
    BodyRef body; // the first that it would shove,
    Vec2 shove;   // and which way
    float along;  // the share of the dash's distance that it has then flown
} DashAim;

// For a dash that starts now. It looks `reach` times as far as the dash goes.
DashAim dash_aim(const World *world, int player, float reach);

// The way that a ship at `ship` which dashes along `direction` would shove the body, or zero.
Vec2 dash_shove_direction(const World *world, int player, Vec2 ship, Vec2 direction,
                          BodyRef entity);

// The body is so light that the dash goes on.
bool dash_goes_through(const World *world, int player, BodyRef body);

// The degrees by which a ship that sets out along `direction` must turn to hit the enemy well.
float dash_bend_toward(const Shape *ship, Vec2 direction, const Enemy *enemy);
