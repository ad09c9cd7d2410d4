// How ice, wind and bumpers change the way that a body steers and stops. A body steers relative to
// the air, so wind shifts the velocity that it ends up with, and what sets its own velocity, such
// as a dash or a rush, is not blown off course.
#pragma once

#include "sim/state/entities.h"

#define ICE_GRIP 0.2f       // the share of its acceleration that a body has on ice
#define ICE_FRICTION 0.05f  // the most speed that it loses in a tick when it does not steer
#define ENEMY_BRAKING 0.25f // the same for an enemy on firm ground

// False for nearly every body. Those take a quicker path.
static inline bool body_is_unsteady(const Body *body) {
    return body->on_ice || body->reeling > 0 || !vec2_is_zero(body->wind);
}

void body_steer_unsteadily(Body *body, Vec2 wanted, float acceleration);

// Changes its velocity toward `wanted`, by `acceleration` on firm ground in still air.
static inline void body_steer(Body *body, Vec2 wanted, float acceleration) {
    if (body_is_unsteady(body))
        body_steer_unsteadily(body, wanted, acceleration);
    else
        body->velocity = vec2_approach(body->velocity, wanted, acceleration);
}

// For a body with no drive of its own, before `previous` is renewed: on ice, it keeps the speed at
// which other bodies pushed it.
void body_keep_push(Body *body);

// Call after each tick's move. The floor rules then note what it is over now.
static inline void body_forget_floor(Body *body) {
    body->wind = vec2(0, 0);
    body->on_ice = false;
}
