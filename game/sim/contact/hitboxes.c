#include "sim/contact/hitboxes.h"

#include "sim/query.h"

bool ship_body_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = world->players[slot].body.shape;
    return player_is_up(&world->players[slot]);
}

bool ship_hurt_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = player_hurt_shape(&world->players[slot]);
    return player_is_up(&world->players[slot]);
}

bool ship_graze_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = player_graze_shape(&world->players[slot]);
    return player_is_up(&world->players[slot]);
}

static bool enemy_hitbox(const World *world, int slot, int part, bool flies, Shape *shape) {
    const Enemy *enemy = &world->enemies.items[slot];
    if (!enemy_is_present(enemy) || enemy_def(world, enemy)->flies != flies ||
        !enemy_has_part(world, enemy, part))
        return false;
    *shape = enemy_part_shape(world, enemy, part);
    return true;
}

bool walker_hitbox(const World *world, int slot, int part, Shape *shape) {
    return enemy_hitbox(world, slot, part, false, shape);
}

bool flyer_hitbox(const World *world, int slot, int part, Shape *shape) {
    return enemy_hitbox(world, slot, part, true, shape);
}

static bool fixture_hitbox(const World *world, int slot, FixtureContact contact, Shape *shape) {
    const Obstacle *obstacle = &world->obstacles.items[slot];
    *shape = obstacle->body.shape;
    return obstacle->alive && obstacle_traits(world, obstacle)->contact == contact &&
           !obstacle_is_open(world, obstacle);
}

bool solid_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return fixture_hitbox(world, slot, CONTACT_SOLID, shape);
}

bool floor_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return fixture_hitbox(world, slot, CONTACT_FLOOR, shape);
}

bool plate_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return fixture_hitbox(world, slot, CONTACT_PRESSED, shape);
}

bool pickup_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = world->pickups.items[slot].body.shape;
    return world->pickups.items[slot].alive;
}

bool zone_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const LevelObject *object = world_object(world, slot);
    *shape = object->shape;
    return object->class == OBJECT_EXIT || object->class == OBJECT_AREA;
}

bool projectile_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = world->projectiles.items[slot].body.shape;
    return world->projectiles.items[slot].alive;
}

bool hazard_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    const Hazard *hazard = &world->hazards.items[slot];
    *shape = shape_circle(hazard->to, hazard->radius);
    return hazard->alive && hazard->type == HAZARD_BLAST;
}

// The solids after the level's walls belong to obstacles, which are hit through GROUP_OBSTACLE.
bool wall_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    if (slot >= world->level->walls.count)
        return false;
    *shape = world->level->walls.items[slot];
    return true;
}

static bool bullet_hitbox(const Bullets *bullets, int slot, Shape *shape) {
    *shape = shape_circle(vec2(bullets->x[slot], bullets->y[slot]), bullets->radius[slot]);
    return bullets->info[slot].life > 0;
}

bool player_bullet_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return bullet_hitbox(&world->player_bullets, slot, shape);
}

bool enemy_bullet_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    return bullet_hitbox(&world->enemy_bullets, slot, shape);
}
