#include "sim/contact/flight.h"

#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/query.h"

static void meet_body(const World *world, BodyRef other, const Shape *shape, Vec2 motion,
                      FirstHit *first) {
    const Body *body = body_view(world, other);
    Hit hit;
    if (!body_is_in_flight(world, other) && shape_sweep(shape, motion, &body->shape, &hit) &&
        hit.t < first->hit.t && vec2_dot(motion, hit.normal) < 0)
        *first = (FirstHit){MEETS_BODY, hit, other};
}

static void meet_walls(const World *world, uint32_t layers, Meets sort, const Shape *shape,
                       Vec2 motion, FirstHit *first) {
    const WallFilter walls = world_walls(world, layers);
    Hit hit;
    if (walls_sweep(&walls, shape, motion, &hit) >= 0 && hit.t < first->hit.t)
        *first = (FirstHit){.sort = sort, .hit = hit};
}

FirstHit flight_sweep(const World *world, BodyRef mover, const Shape *shape, Vec2 motion) {
    const Group group = body_group(world, mover);
    FirstHit first = {.sort = MEETS_NOTHING, .hit.t = 1};
    if (group == GROUP_FLYER) {
        meet_walls(world, BLOCKS_FLYERS, MEETS_WALL, shape, motion, &first);
    } else if (group == GROUP_PLAYER || !body_can_fall(world, mover)) {
        meet_walls(world, BLOCKS_WALKERS, MEETS_WALL, shape, motion, &first);
    } else {
        meet_walls(world, BLOCKS_SHOVED, MEETS_WALL, shape, motion, &first);
        // What stops a walker and not a shoved body is a pit, and it is the centre that falls in.
        const Shape center = shape_circle(shape->center, 1);
        meet_walls(world, BLOCKS_WALKERS, MEETS_PIT, &center, motion, &first);
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const BodyRef other = {LIST_ENEMIES, i};
        if (!enemy_is_present(&world->enemies.items[i]) ||
            (mover.list == LIST_ENEMIES && mover.slot == i))
            continue;
        if (slam_ploughs_through(world, mover, other))
            continue;
        if (group == GROUP_PLAYER ||
            (body_group(world, other) == GROUP_FLYER) == (group == GROUP_FLYER))
            meet_body(world, other, shape, motion, &first);
    }
    for (int i = 0; i < world->obstacles.count && group != GROUP_FLYER; i++) {
        const BodyRef other = {LIST_OBSTACLES, i};
        if (world->obstacles.items[i].alive && body_mass(world, other) > 0 &&
            !slam_ploughs_through(world, mover, other) &&
            !(mover.list == LIST_OBSTACLES && mover.slot == i))
            meet_body(world, other, shape, motion, &first);
    }
    return first;
}

// Drag takes the same speed for each unit that is flown.
Flight flight_forecast(const World *world, BodyRef flier, Vec2 velocity, float drag) {
    const Shape *shape = &body_view(world, flier)->shape;
    drag = slam_slides_anywhere(world, flier) ? ICE_DRAG : drag;
    const Vec2 direction = vec2_normalize(velocity);
    const float speed = vec2_length(velocity), spent = max_float(speed - MIN_SHOVE_SPEED, 0);
    const Vec2 motion = vec2_scale(direction, spent / (1 - drag));
    const FirstHit met = flight_sweep(world, flier, shape, motion);
    const Vec2 last = vec2_scale(direction, speed - spent * met.hit.t);
    return (Flight){met, vec2_add_scaled(shape->center, motion, met.hit.t), last,
                    -vec2_dot(last, met.hit.normal)};
}
