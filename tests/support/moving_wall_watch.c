// By plain loops, so that it does not lean on the code under test.
#include "support/moving_wall_watch.h"

#include "sim/query.h"
#include "sim/ships/pickup.h"
#include "sim/weapons/bullets.h"

#define TOLERANCE 0.01f
#define END_MARGIN 8.0f // nearer to a wall's end than this, a body may have gone round it

typedef struct {
    const World *world;
    const Body *wall;
    Text *fault;
} Watch;

static bool is_inside(Shape shape, Shape wall) {
    return shape_separation(&shape, &wall).depth > TOLERANCE;
}

// Both are offsets from the wall's centre, with x across the wall.
static bool changes_side(Vec2 before, Vec2 after, float half_length) {
    return before.x * after.x < 0 && fabsf(before.y) < half_length - END_MARGIN &&
           fabsf(after.y) < half_length - END_MARGIN;
}

static bool has_crossed(const Body *wall, Vec2 from, Vec2 to) {
    const Vec2 before = vec2_sub(from, wall->previous), after = vec2_sub(to, wall->shape.center);
    return changes_side(before, after, wall->shape.half.y) ||
           changes_side(vec2(before.y, before.x), vec2(after.y, after.x), wall->shape.half.x);
}

static bool is_clear(const Watch *watch, const char *name, Shape shape, Vec2 previous) {
    const Body *wall = watch->wall;
    // What has just appeared where the wall was did not come from its other side.
    const bool is_new = is_inside(shape_at(shape, previous), shape_at(wall->shape, wall->previous));
    const char *what = is_inside(shape, wall->shape)                          ? "is inside"
                       : !is_new && has_crossed(wall, previous, shape.center) ? "has crossed"
                                                                              : NULL;
    if (what)
        text_format(watch->fault,
                    "seed %llu, tick %d: %s at %g, %g (from %g, %g) %s the moving wall of %g by %g "
                    "at %g, %g (from %g, %g)",
                    (unsigned long long)watch->world->setup.seed, watch->world->progress.tick, name,
                    shape.center.x, shape.center.y, previous.x, previous.y, what,
                    2 * wall->shape.half.x, 2 * wall->shape.half.y, wall->shape.center.x,
                    wall->shape.center.y, wall->previous.x, wall->previous.y);
    return !what;
}

static bool bodies_are_clear(const Watch *watch) {
    const World *world = watch->world;
    bool clear = true;
    for (int i = 0; clear && i < world->setup.player_count; i++) {
        const Body *ship = &world->players[i].body;
        clear = is_clear(watch, "a ship", ship->shape, ship->previous);
    }
    for (int i = 0; clear && i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        clear = !enemy_is_present(enemy) || is_clear(watch, enemy_def(world, enemy)->name,
                                                     enemy->body.shape, enemy->body.previous);
    }
    for (int i = 0; clear && i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        clear = !obstacle->alive || obstacle->wall >= 0 ||
                obstacle_traits(world, obstacle)->contact != CONTACT_SOLID ||
                is_clear(watch, obstacle_def(world, obstacle)->name, obstacle->body.shape,
                         obstacle->body.previous);
    }
    return clear;
}

// For what has no known past, as a bullet or a new drop: it is taken to have moved with the wall.
static Vec2 with_the_wall(const Watch *watch, Vec2 position) {
    return vec2_sub(position, watch->wall->velocity);
}

// A drop that glides back into reach flies over walls of any sort, and may land under one.
static bool is_on_the_floor(const Watch *watch, const Pickup *pickup) {
    const Shape before = shape_at(pickup_kernel(pickup), pickup->body.previous);
    const bool has_glided = !vec2_is_zero(pickup->landing);
    return pickup->alive && !pickup->gliding &&
           !(has_glided &&
             (vec2_is_zero(vec2_sub(pickup->landing, pickup->body.shape.center)) ||
              is_inside(before, shape_at(watch->wall->shape, watch->wall->previous))));
}

static bool bullets_are_clear(const Watch *watch, const Bullets *bullets) {
    bool clear = true;
    for (int i = 0; clear && i < bullets->count; i++) {
        const Vec2 position = bullet_position(bullets, i);
        clear =
            is_clear(watch, "a bullet", shape_circle(position, 0), with_the_wall(watch, position));
    }
    return clear;
}

static bool the_rest_is_clear(const Watch *watch) {
    const World *world = watch->world;
    bool clear = true;
    for (int i = 0; clear && i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        const Vec2 previous = pickup->age > 0 ? pickup->body.previous
                                              : with_the_wall(watch, pickup->body.shape.center);
        clear = !is_on_the_floor(watch, pickup) ||
                is_clear(watch, "a pickup", pickup_kernel(pickup), previous);
    }
    for (int i = 0; clear && i < world->projectiles.count; i++) {
        const Body *shot = &world->projectiles.items[i].body;
        clear =
            !world->projectiles.items[i].alive ||
            is_clear(watch, "a projectile", shape_circle(shot->shape.center, 0), shot->previous);
    }
    return clear && bullets_are_clear(watch, &world->player_bullets) &&
           bullets_are_clear(watch, &world->enemy_bullets);
}

bool moving_wall_watch_check(const World *world, Text *fault) {
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *wall = &world->obstacles.items[i];
        const Watch watch = {world, &wall->body, fault};
        if (wall->alive && obstacle_traits(world, wall)->follows_path &&
            !(bodies_are_clear(&watch) && the_rest_is_clear(&watch)))
            return false;
    }
    return true;
}
