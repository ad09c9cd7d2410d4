#include "session/death/culprit.h"

#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"

#define SAME_PLACE 0.01f

typedef struct {
    Culprit culprit;
    float error; // how far it is from where the blow was
} Match;

static void consider(Match *best, Culprit culprit, float error) {
    if (error < best->error)
        *best = (Match){culprit, error};
}

// A bullet starts its sweep where the last tick left it, so the match is exact.
static Culprit find_bullet(const World *world, const Blow *blow) {
    const Bullets *bullets = &world->enemy_bullets;
    Match best = {.error = SAME_PLACE};
    for (int i = 0; i < bullets->count; i++) {
        const BulletInfo *info = &bullets->info[i];
        consider(&best,
                 (Culprit){CULPRIT_BULLET, {i, 0}, 0, *info, world->progress.tick + info->life},
                 vec2_distance(bullet_position(bullets, i), blow->shape.center) +
                     vec2_distance(bullet_velocity(bullets, i), blow->path));
    }
    return best.culprit;
}

static Threat hazard_threat(const Hazard *hazard) {
    if (hazard->type == HAZARD_BEAM)
        return (Threat){shape_circle(hazard->from, hazard->radius),
                        vec2_sub(hazard->to, hazard->from)};
    return (Threat){.shape = shape_circle(hazard->to, hazard->radius)};
}

// The beams of one enemy start at one point, and differ in their direction.
static Culprit find_hazard(const World *world, const Blow *blow, HazardType type) {
    Match best = {.error = TILE};
    for (int i = 0; i < world->hazards.count; i++) {
        const Hazard *hazard = &world->hazards.items[i];
        if (!hazard->alive || hazard->type != type || hazard->warning > 1 ||
            hazard->shooter != blow->enemy)
            continue;
        const Threat threat = hazard_threat(hazard);
        consider(&best, (Culprit){.type = CULPRIT_HAZARD, .handle = {i, 0}},
                 vec2_distance(threat.shape.center, blow->shape.center) +
                     TILE *
                         vec2_distance(vec2_normalize(threat.reach), vec2_normalize(blow->path)));
    }
    return best.culprit;
}

static Culprit find_enemy(const World *world, const Blow *blow) {
    Match best = {.error = INFINITY};
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive || enemy->kind != blow->enemy)
            continue;
        for (int part = 0; part < enemy_def(world, enemy)->part_count; part++) {
            const Shape shape = enemy_part_shape(world, enemy, part);
            const Vec2 next = vec2_add(shape.center, enemy->body.velocity);
            consider(&best, (Culprit){CULPRIT_ENEMY, enemy_handle(world, enemy), .part = part},
                     vec2_distance(next, blow->shape.center) +
                         TILE * vec2_distance(shape.half, blow->shape.half));
        }
    }
    return best.culprit;
}

static Culprit find_obstacle(const World *world, const Blow *blow) {
    Match best = {.error = INFINITY};
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const Vec2 next = vec2_add(obstacle->body.shape.center, obstacle->body.velocity);
        if (obstacle->alive && obstacle->kind == blow->obstacle)
            consider(&best,
                     (Culprit){.type = CULPRIT_OBSTACLE, .handle = {i, obstacle->generation}},
                     vec2_distance(next, blow->shape.center));
    }
    return best.culprit;
}

Culprit culprit_find(const World *world, const Blow *blow) {
    if (blow->harm == HARM_BULLET)
        return find_bullet(world, blow);
    if (blow->harm == HARM_BEAM || blow->harm == HARM_SHELL)
        return find_hazard(world, blow, blow->harm == HARM_BEAM ? HAZARD_BEAM : HAZARD_BLAST);
    return blow->obstacle != NO_KIND ? find_obstacle(world, blow) : find_enemy(world, blow);
}

bool culprit_threat(const World *world, const Culprit *culprit, const Blow *blow, Threat *threat) {
    const int slot = culprit->handle.slot;
    if (culprit->type == CULPRIT_HAZARD && slot < world->hazards.count) {
        *threat = hazard_threat(&world->hazards.items[slot]);
        return world->hazards.items[slot].alive;
    }
    if (culprit->type == CULPRIT_OBSTACLE && slot < world->obstacles.count) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        *threat = (Threat){.shape = shape_at(blow->shape, obstacle->body.shape.center)};
        return obstacle->alive && obstacle->generation == culprit->handle.generation;
    }
    const Enemy *enemy =
        culprit->type == CULPRIT_ENEMY ? world_enemy(world, culprit->handle) : NULL;
    if (enemy)
        *threat = (Threat){.shape = enemy_part_shape(world, enemy, culprit->part)};
    return enemy != NULL;
}

bool culprit_shares_volley(const World *world, const Culprit *culprit, int bullet) {
    const BulletInfo *info = &world->enemy_bullets.info[bullet];
    return world->progress.tick + info->life == culprit->expiry &&
           info->owner == culprit->bullet.owner && info->shooter == culprit->bullet.shooter;
}

Handle culprit_nearest_enemy(const World *world, int kind, Vec2 point) {
    Match best = {.error = INFINITY};
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && enemy->kind == kind)
            consider(&best, (Culprit){.handle = enemy_handle(world, enemy)},
                     vec2_distance(enemy->body.shape.center, point));
    }
    return best.culprit.handle;
}
