// Private to groups.c: the shapes of all that senses or acts at a distance, for group_table.h.
#pragma once

#include "sim/contact/hitboxes.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/enemies/ward.h"
#include "sim/fixtures/fixtures.h"

#define REVIVE_RADIUS 46.0f
#define ALARM_RADIUS 278.0f // a ship's centre is then nine tiles away
#define WARD_RADIUS 244.0f
#define SEEKER_RADIUS (7 * TILE)

static inline Shape ring_around(const Body *body, float radius) {
    return shape_circle(body->shape.center, radius);
}

static inline bool ship_graze_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = player_graze_shape(world, slot);
    return player_is_up(&world->players[slot]);
}

static inline bool magnet_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Player *player = &world->players[slot];
    *shape = ring_around(&player->body, ship_stat(world, slot, STAT_MAGNET));
    return player_is_up(player);
}

static inline bool pulse_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = ring_around(&world->players[slot].body, ship_stat(world, slot, STAT_PULSE_RADIUS));
    return world->players[slot].pulsing;
}

static inline bool clearing_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = ring_around(&world->players[slot].body, ship_stat(world, slot, STAT_PULSE_CLEARING));
    return world->players[slot].pulsing;
}

static inline bool revive_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = ring_around(&world->players[slot].body, REVIVE_RADIUS);
    return !player_is_up(&world->players[slot]) && world->setup.player_count > 1;
}

static inline bool alarm_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Enemy *enemy = &world->enemies.items[slot];
    *shape = ring_around(&enemy->body, ALARM_RADIUS);
    return enemy->asleep && enemy_is_present(enemy);
}

static inline bool sleeper_sees_nothing(const World *world, int slot) {
    return !world->enemies.items[slot].sees;
}

static inline bool ward_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Enemy *enemy = &world->enemies.items[slot];
    *shape = ring_around(&enemy->body, WARD_RADIUS);
    return enemy_def(world, enemy)->wards && enemy_is_present(enemy) && enemy_can_act(enemy) &&
           !enemy->asleep;
}

static inline bool ward_is_not_due(const World *world, int slot) {
    return !ward_is_due(&world->enemies.items[slot]);
}

static inline bool tether_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Enemy *enemy = &world->enemies.items[slot];
    *shape = ring_around(&enemy->body, RAY_RADIUS);
    return enemy->parent.generation > 0 && ward_tethered_boss(world, enemy);
}

static inline Path tether_path(const World *world, Hitbox hitbox) {
    const Enemy *boss = ward_tethered_boss(world, &world->enemies.items[hitbox.slot]);
    return (Path){hitbox.shape.center, boss->body.shape.center};
}

static inline bool aura_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Enemy *enemy = &world->enemies.items[slot];
    const Abilities *abilities = enemy_abilities(world, enemy);
    *shape = ring_around(&enemy->body, abilities->reach);
    return abilities_have_aura(abilities) && aura_is_on(world, enemy);
}

static inline bool link_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Enemy *enemy = &world->enemies.items[slot];
    *shape = ring_around(&enemy->body, LINK_RADIUS);
    return enemy->linked && link_far_end(world, enemy);
}

static inline Path link_path(const World *world, Hitbox hitbox) {
    const Enemy *far_end = link_far_end(world, &world->enemies.items[hitbox.slot]);
    return (Path){hitbox.shape.center, far_end ? far_end->body.shape.center : hitbox.shape.center};
}

static inline bool link_is_a_warning(const World *world, int slot) {
    const Enemy *enemy = &world->enemies.items[slot];
    const Enemy *far_end = link_far_end(world, enemy);
    return !far_end || (enemy->link_warning > 0 && link_sweeper(enemy, far_end) == NO_PLAYER);
}

static inline bool sensor_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Obstacle *fixture = &world->obstacles.items[slot];
    *shape = ring_around(&fixture->body, fixture_sensor_radius(world, fixture));
    return fixture->alive && shape->half.x > 0;
}

static inline bool sensor_is_off(const World *world, int slot) {
    return !world->obstacles.items[slot].active;
}

static inline bool doorway_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Obstacle *door = &world->obstacles.items[slot];
    *shape = door->body.shape;
    return door->closing && door->alive && !obstacle_traits(world, door)->falls;
}

// It lies ahead of the shot.
static inline bool seeker_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Bullets *bullets = &world->player_bullets;
    if (ship_weapon(world, bullets->info[slot].owner, bullets->info[slot].weapon)->homing == 0)
        return false;
    const Vec2 heading = vec2_normalize(bullet_velocity(bullets, slot));
    *shape = shape_circle(
        vec2_add_scaled(bullet_position(bullets, slot), heading, SEEKER_RADIUS / 2), SEEKER_RADIUS);
    return true;
}
