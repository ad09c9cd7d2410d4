#include "bot/decks.h"

#include "sim/fixtures/bridge.h"
#include "sim/fixtures/ferry.h"
#include "sim/fixtures/footing.h"

enum { NOTICING_LAGS = 3 }; // a floor is noticed later than a bullet

Vec2 decks_way_off(const BotContext *context) {
    const World *world = context->world;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *bridge = &world->obstacles.items[i];
        const Shape *shape = &bridge->body.shape;
        Vec2 spot;
        if (bridge_is_cracked(world, bridge) &&
            bridge->held > NOTICING_LAGS * context->traits->lag &&
            vec2_distance(shape_nearest(shape, context->position), context->position) < SHIP_HALF &&
            footing_find(world, context->position, shape->center, bridge->inward, &spot))
            return vec2_direction(context->position, spot);
    }
    return vec2(0, 0);
}

Vec2 decks_ferry_motion(const World *world, const Obstacle *ferry, const Shape *ship, Vec2 motion,
                        float later, float ticks) {
    const Shape aboard =
        shape_at(*ship, vec2_add_scaled(ship->center, ferry->body.velocity, -later));
    for (int which = 0; which < FERRY_GAPS; which++) {
        Shape gap;
        Hit hit;
        if (ferry_gap(world, ferry, which, &gap) && shape_sweep(&aboard, motion, &gap, &hit))
            motion = vec2_add_scaled(motion, hit.normal,
                                     -min_float(vec2_dot(motion, hit.normal), 0) * (1 - hit.t));
    }
    return shape_contains(&ferry->body.shape, aboard.center)
               ? vec2_add_scaled(motion, ferry->body.velocity, ticks)
               : motion;
}
