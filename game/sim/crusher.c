#include "sim/crusher.h"

#include "base/angle.h"
#include "sim/query.h"
#include "sim/report.h"

#define CRUSH_DAMAGE 40.0f

void crusher_init(const World *world, Obstacle *crusher) {
    crusher->active = true;
    crusher->timer = CRUSHER_REST_TICKS + world_object(world, crusher->object)->delay;
}

static void turn_back(Obstacle *crusher) {
    crusher->timer = crusher->active ? CRUSHER_HOLD_TICKS : CRUSHER_REST_TICKS;
    crusher->active = !crusher->active;
}

// Returns false when a wall cut the step short.
static bool slide_crusher(World *world, Obstacle *crusher, float step) {
    const Vec2 motion =
        vec2_scale(angle_vector(world_object(world, crusher->object)->facing), step);
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Hit hit;
    const bool stopped = walls_sweep(&walls, &crusher->body.shape, motion, &hit) >= 0;
    const float share = stopped ? hit.t : 1;
    crusher->body.shape.center = vec2_add_scaled(crusher->body.shape.center, motion, share);
    crusher->progress += step * share;
    return !stopped;
}

void crusher_update(World *world, Obstacle *crusher) {
    const LevelObject *object = world_object(world, crusher->object);
    Body *body = &crusher->body;
    body->velocity = vec2(0, 0);
    if (crusher->timer > 0) {
        crusher->timer--;
        return;
    }
    const float speed = object->speed * (crusher->active ? 1 : CRUSHER_RETURN_SHARE);
    const float left = crusher->active ? object->travel - crusher->progress : crusher->progress;
    const float step = clamp_float(left, 0, speed);
    const bool clear = slide_crusher(world, crusher, crusher->active ? step : -step);
    body->velocity = vec2_sub(body->shape.center, body->previous);
    if (clear && left > speed)
        return;
    if (crusher->active) {
        const Vec2 back = vec2_negate(angle_vector(object->facing));
        report(world, (Event){EVENT_CRUSH, contact_point(&body->shape, back), back, 0,
                              crusher->kind, NO_PLAYER});
    }
    turn_back(crusher);
}

void crusher_pin(World *world, Obstacle *crusher, Thing thing, Vec2 normal, float depth) {
    const float closing_speed = vec2_dot(crusher->body.velocity, normal);
    if (closing_speed <= 0)
        return;
    const Body *body = thing_body(world, thing);
    const Vec2 point = contact_point(&body->shape, normal);
    // It gives way, so that what it has caught is never forced through it or through the wall.
    const float retreat = min_float(1, depth / closing_speed) * vec2_length(crusher->body.velocity);
    const bool outward = vec2_dot(crusher->body.velocity,
                                  angle_vector(world_object(world, crusher->object)->facing)) > 0;
    slide_crusher(world, crusher, outward ? -retreat : retreat);
    if (crusher->timer == 0)
        turn_back(crusher);
    report(world, (Event){EVENT_CRUSH, point, normal, 0, crusher->kind, NO_PLAYER});
    thing_harm(world, thing,
               (Harm){CAUSE_CRUSH, CRUSH_DAMAGE, body->shover, point, vec2_negate(normal)});
}
