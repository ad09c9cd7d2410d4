#include "session/death/culprit.h"

#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/enemy_bullets.h"

#define SAME_PLACE 0.01f

typedef struct {
    Culprit culprit;
    float error; // how far it is from where the blow was
} Match;

static void consider(Match *best, Culprit culprit, float error) {
    if (error < best->error)
        *best = (Match){culprit, error};
}

Vec2 culprit_next_step(const World *world, int bullet) {
    const Bullets *bullets = &world->enemy_bullets;
    const BulletInfo *info = &bullets->info[bullet];
    const int age = world->progress.tick + 1 - info->born;
    const Vec2 velocity = bullet_velocity(bullets, bullet);
    if (age <= 0 || !enemy_bullet_def(world, info)->steered)
        return velocity;
    return enemy_bullet_steered(world, info, age, bullet_position(bullets, bullet), velocity);
}

static Culprit bullet_culprit(const World *world, int slot) {
    const Defs *defs = world->defs;
    Culprit culprit = {CULPRIT_BULLET, {slot, 0}, .bullet = world->enemy_bullets.info[slot]};
    if (enemy_bullet_fuse(world, &culprit.bullet) == 0) { // its child hit on its first step
        culprit.bullet.kind = defs->bullets[culprit.bullet.kind].split.kind;
        culprit.bullet.born = world->progress.tick + 1;
        culprit.bullet.life = MAX_BULLET_LIFE;
    }
    for (int kind = 0; kind < defs->bullet_count; kind++)
        for (int heir = defs->bullets[kind].split.kind; heir != NO_KIND;
             heir = defs->bullets[heir].split.kind)
            culprit.forebears[kind] |= heir == culprit.bullet.kind;
    return culprit;
}

// A bullet starts its sweep where the last tick left it, so its place matches exactly. Its step
// only decides between those in one place.
static Culprit find_bullet(const World *world, const Blow *blow) {
    const Bullets *bullets = &world->enemy_bullets;
    Match best = {.error = INFINITY};
    for (int i = 0; i < bullets->count; i++)
        if (vec2_distance(bullet_position(bullets, i), blow->shape.center) < SAME_PLACE)
            consider(&best, (Culprit){.type = CULPRIT_BULLET, .handle = {i, 0}},
                     vec2_distance(culprit_next_step(world, i), blow->path));
    return best.culprit.type == CULPRIT_BULLET ? bullet_culprit(world, best.culprit.handle.slot)
                                               : best.culprit;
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

bool culprit_may_be(const World *world, const Culprit *culprit, int bullet) {
    const BulletInfo *info = &world->enemy_bullets.info[bullet], *wanted = &culprit->bullet;
    if (info->owner != wanted->owner || info->shooter != wanted->shooter)
        return false;
    return info->kind == wanted->kind
               ? info->born == wanted->born
               : culprit->forebears[info->kind] && world->progress.tick < wanted->born;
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
