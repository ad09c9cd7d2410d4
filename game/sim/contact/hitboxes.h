// Private to groups.c: the shapes and paths of bodies, places and shots, for group_table.h.
#pragma once

#include "sim/contact/groups.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/query.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/rail.h"

// A ray has some width, so that it cannot slip between two walls that meet at a corner.
#define RAY_RADIUS 0.5f

static inline Path body_path(const Body *body, Hitbox hitbox) {
    const Vec2 back = vec2_sub(body->previous, body->shape.center);
    return (Path){vec2_add(hitbox.shape.center, back), hitbox.shape.center};
}

static inline bool ship_body_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = world->players[slot].body.shape;
    return player_is_up(&world->players[slot]);
}

static inline Path ship_path(const World *world, Hitbox hitbox) {
    return body_path(&world->players[hitbox.slot].body, hitbox);
}

static inline bool ship_hurt_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = player_hurt_shape(&world->players[slot]);
    return player_is_up(&world->players[slot]);
}

static inline bool wreck_hitbox(const World *world, int slot, int part, Shape *shape) {
    return !ship_body_hitbox(world, slot, part, shape);
}

static inline bool enemy_hitbox(const World *world, int slot, int part, bool flies, Shape *shape) {
    const Enemy *enemy = &world->enemies.items[slot];
    if (!enemy_is_present(enemy) || enemy_def(world, enemy)->flies != flies ||
        !enemy_has_part(world, enemy, part))
        return false;
    *shape = part == 0 ? enemy->body.shape : enemy_part_shape(world, enemy, part);
    return true;
}

static inline bool walker_hitbox(const World *world, int slot, int part, Shape *shape) {
    return enemy_hitbox(world, slot, part, false, shape);
}

static inline bool flyer_hitbox(const World *world, int slot, int part, Shape *shape) {
    return enemy_hitbox(world, slot, part, true, shape);
}

static inline Path enemy_path(const World *world, Hitbox hitbox) {
    return body_path(&world->enemies.items[hitbox.slot].body, hitbox);
}

static inline bool arrival_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Enemy *enemy = &world->enemies.items[slot];
    *shape = enemy->body.shape;
    return enemy->alive && enemy->spawning > 0;
}

static inline bool fixture_hitbox(const World *world, int slot, FixtureContact contact,
                                  Shape *shape) {
    const Obstacle *obstacle = &world->obstacles.items[slot];
    *shape = obstacle->body.shape;
    return obstacle->alive && obstacle_traits(world, obstacle)->contact == contact &&
           (contact != CONTACT_SOLID || !obstacle_is_open(world, obstacle));
}

static inline bool solid_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return fixture_hitbox(world, slot, CONTACT_SOLID, shape);
}

static inline Path obstacle_path(const World *world, Hitbox hitbox) {
    return body_path(&world->obstacles.items[hitbox.slot].body, hitbox);
}

static inline bool floor_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return fixture_hitbox(world, slot, CONTACT_FLOOR, shape);
}

static inline bool plate_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return fixture_hitbox(world, slot, CONTACT_PRESSED, shape);
}

static inline bool teleporter_hitbox(const World *world, int slot, int part, Shape *shape) {
    return floor_hitbox(world, slot, part, shape) &&
           obstacle_traits(world, &world->obstacles.items[slot])->teleports;
}

static inline bool gateway_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Obstacle *gate = &world->obstacles.items[slot];
    *shape = gate->body.shape;
    return obstacle_lists(world)->has_checkpoints && obstacle_traits(world, gate)->opens;
}

static inline bool wall_sweep_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Obstacle *wall = &world->obstacles.items[slot];
    const Aabb swept = shape_swept_bounds(&wall->body.shape, vec2_negate(wall->body.velocity));
    *shape = shape_box(swept.min.x, swept.min.y, swept.max.x, swept.max.y);
    return wall->alive && !vec2_is_zero(wall->body.velocity) &&
           wall->wall >= solids_first_moving(world);
}

static inline bool pickup_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = world->pickups.items[slot].body.shape;
    return world->pickups.items[slot].alive;
}

static inline bool zone_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const LevelObject *object = world_object(world, slot);
    *shape = object->shape;
    return object->class == OBJECT_EXIT || object->class == OBJECT_AREA;
}

// The solids after the level's walls belong to obstacles, which are hit as obstacles.
static inline bool wall_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    if (slot >= world->level->walls.count)
        return false;
    *shape = world->level->walls.items[slot];
    return true;
}

static inline bool projectile_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = world->projectiles.items[slot].body.shape;
    return world->projectiles.items[slot].alive;
}

static inline bool blast_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Blast *blast = &world_blasts(world)->items[slot];
    *shape = shape_circle(blast->center, blast->radius);
    return true;
}

static inline bool rail_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = shape_circle(world_rails(world)->items[slot].from, RAY_RADIUS);
    return true;
}

static inline Path rail_path(const World *world, Hitbox hitbox) {
    return (Path){hitbox.shape.center, world_rails(world)->items[hitbox.slot].to};
}

static inline bool hazard_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Hazard *hazard = &world->hazards.items[slot];
    *shape = shape_circle(hazard->type == HAZARD_BEAM ? hazard->from : hazard->to, hazard->radius);
    return hazard->alive;
}

static inline Path hazard_path(const World *world, Hitbox hitbox) {
    return (Path){hitbox.shape.center, world->hazards.items[hitbox.slot].to};
}

static inline bool hazard_is_a_warning(const World *world, int slot) {
    return world->hazards.items[slot].warning > 0;
}

static inline bool aim_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Hazard *hazard = &world->hazards.items[slot];
    *shape = shape_circle(hazard->from, RAY_RADIUS);
    return hazard->alive && hazard->type == HAZARD_BEAM;
}

static inline bool bullet_hitbox(const Bullets *bullets, int slot, Shape *shape) {
    *shape = shape_circle(bullet_position(bullets, slot), bullets->radius[slot]);
    return bullets->info[slot].life > 0;
}

static inline bool player_bullet_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return bullet_hitbox(&world->player_bullets, slot, shape);
}

static inline Path player_bullet_path(const World *world, Hitbox hitbox) {
    return (Path){hitbox.shape.center, bullet_position_at(&world->player_bullets, hitbox.slot, 1)};
}

static inline bool enemy_bullet_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return bullet_hitbox(&world->enemy_bullets, slot, shape);
}

static inline Path enemy_bullet_path(const World *world, Hitbox hitbox) {
    return (Path){hitbox.shape.center, bullet_position_at(&world->enemy_bullets, hitbox.slot, 1)};
}
