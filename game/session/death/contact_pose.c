#include "session/death/contact_pose.h"

#include "sim/query.h"
#include "sim/weapons/bullets.h"

#define LEAST_STEP 0.001f // a needle is drawn along its velocity, so it needs one

// Those that the last tick may destroy, as they were before it.
typedef struct {
    Player ship;
    Obstacle core;
    Enemy enemy;
    Obstacle obstacle;
    Hazard hazard;
} Cast;

static Cast cast_of(const World *world, const DeathTrace *trace, const Defeat *defeat) {
    const int slot = trace->culprit.handle.slot;
    Cast cast = {0};
    if (defeat->player != NO_PLAYER)
        cast.ship = world->players[defeat->player];
    if (trace->core >= 0)
        cast.core = world->obstacles.items[trace->core];
    if (trace->culprit.type == CULPRIT_ENEMY)
        cast.enemy = world->enemies.items[slot];
    else if (trace->culprit.type == CULPRIT_OBSTACLE)
        cast.obstacle = world->obstacles.items[slot];
    else if (trace->culprit.type == CULPRIT_HAZARD)
        cast.hazard = world->hazards.items[slot];
    return cast;
}

static void move_to(Body *body, Vec2 center) {
    body->previous = body->shape.center;
    body->shape.center = center;
}

static void pose_enemy(World *world, Enemy before, const Culprit *culprit, Vec2 part_center) {
    Enemy *enemy = &world->enemies.items[culprit->handle.slot];
    before.facing = enemy->facing;
    *enemy = before;
    const Vec2 shift = vec2_sub(part_center, enemy_part_shape(world, enemy, culprit->part).center);
    move_to(&enemy->body, vec2_add(enemy->body.shape.center, shift));
}

static void pose_obstacle(World *world, Obstacle before, int slot, Vec2 center) {
    move_to(&before.body, center);
    world->obstacles.items[slot] = before;
    world->obstacles.count = max_int(world->obstacles.count, slot + 1);
}

static void pose_bullet(World *world, const DeathTrace *trace, const Blow *blow) {
    const Vec2 center = trace->moments[trace->length].threat.shape.center;
    const float step = max_float(vec2_distance(blow->shape.center, center), LEAST_STEP);
    Bullets *bullets = &world->enemy_bullets;
    bullets->count = min_int(bullets->count, bullets->capacity - 1);
    bullets_add(bullets, center, vec2_limit(blow->path, step), blow->shape.half.x,
                trace->culprit.bullet);
}

void contact_pose_step(World *world, const Command *commands, const DeathTrace *trace,
                       const Defeat *defeat) {
    const Culprit *culprit = &trace->culprit;
    const Blow *blow = &defeat->blow;
    Cast cast = cast_of(world, trace, defeat);
    world_step(world, commands);
    world->events.count = 0; // their fire and smoke would hide the contact

    if (defeat->player != NO_PLAYER) {
        move_to(&cast.ship.body, blow->struck.center);
        cast.ship.invulnerable = cast.ship.dashing = 0;
        world->players[defeat->player] = cast.ship;
    }
    if (trace->core >= 0)
        pose_obstacle(world, cast.core, trace->core, cast.core.body.shape.center);
    if (blow->harm == HARM_BULLET) {
        pose_bullet(world, trace, blow);
    } else if (culprit->type == CULPRIT_ENEMY) {
        pose_enemy(world, cast.enemy, culprit, blow->shape.center);
    } else if (culprit->type == CULPRIT_OBSTACLE) {
        pose_obstacle(world, cast.obstacle, culprit->handle.slot, blow->shape.center);
    } else if (culprit->type == CULPRIT_HAZARD && blow->harm == HARM_SHELL) {
        cast.hazard.warning = 0;
        world->hazards.items[culprit->handle.slot] = cast.hazard;
    }
}
