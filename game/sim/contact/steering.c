#include "sim/contact/steering.h"

#define ICE_WIND_FORCE 0.1f
#define MAX_KEPT_PUSH 4.0f
#define REELING_ACCELERATION 0.25f

// Ice takes away a body's grip on the floor, but not the wind's grip on the body.
static void blow_over_ice(Body *body, Vec2 target) {
    const Vec2 downwind = vec2_normalize(body->wind);
    const float lag = vec2_dot(vec2_sub(target, body->velocity), downwind);
    body->velocity = vec2_add_scaled(body->velocity, downwind, clamp_float(lag, 0, ICE_WIND_FORCE));
}

void body_steer_unsteadily(Body *body, Vec2 wanted, float acceleration) {
    const Vec2 target = vec2_add(wanted, body->wind);
    if (body->on_ice) {
        acceleration *= ICE_GRIP;
        if (vec2_is_zero(wanted))
            acceleration = min_float(acceleration, ICE_FRICTION);
        blow_over_ice(body, target);
    }
    if (body->reeling > 0)
        acceleration = min_float(acceleration, REELING_ACCELERATION);
    body->velocity = vec2_approach(body->velocity, target, acceleration);
}

void body_keep_push(Body *body) {
    if (!body->on_ice || body->shoved > 0)
        return;
    const Vec2 moved = vec2_limit(vec2_sub(body->shape.center, body->previous), MAX_KEPT_PUSH);
    // Its own last move was longer than its velocity now is, by the friction since.
    if (vec2_length(moved) > vec2_length(body->velocity) + 2 * ICE_FRICTION)
        body->velocity = moved;
}
