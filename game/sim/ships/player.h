// The ships: moving and being hurt.
#pragma once

#include "sim/contact/body.h"

void player_init(World *world, int index, Vec2 position);

// Reads the command, and moves the ship.
void player_update(World *world, int index, Command command);

// Does nothing while the ship is dashing or invulnerable. True when the ship was hurt.
bool player_hurt(World *world, int index, int damage, Vec2 direction, Blow blow);

static inline Blow enemy_blow(Harm harm, int kind, Shape shape, Vec2 path, Shape struck) {
    return (Blow){harm, kind, NO_KIND, shape, path, .struck = struck};
}

static inline Blow obstacle_blow(Harm harm, int kind, Shape shape, Shape struck) {
    return (Blow){harm, NO_KIND, kind, shape, .struck = struck};
}

// The ship has met this body while `dashing` was above 0.
void player_dash_into(World *world, int index, BodyRef entity);

// Adds no more than the ship can hold.
void player_add_dashes(World *world, int index, int count);

// A bumper has thrown the ship this way, and set its velocity.
void player_bounced(World *world, int index, Vec2 direction);
