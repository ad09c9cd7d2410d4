#include "sim/weapons/homing.h"

#include "base/math/angle.h"
#include "sim/contact/group_index.h"
#include "sim/contact/handlers.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"

// For each of the ships' bullets.
typedef struct HomingTarget {
    bool found;
    float cost;
    Vec2 position;
} HomingTarget;

void homing_create(World *world) {
    world->scratch.homing = NEW_ARRAY(HomingTarget, world->player_bullets.capacity);
}

void homing_free(World *world) {
    free(world->scratch.homing);
}

// Near hitboxes and those ahead cost least. Armour and hitboxes behind a wall are skipped.
void seeker_finds_enemy(World *world, const Collision *collision) {
    const Collider *enemy = &collision->b;
    HomingTarget *target = &world->scratch.homing[collision->a.slot];
    const Vec2 from = bullet_position(&world->player_bullets, collision->a.slot);
    const Vec2 heading = vec2_normalize(bullet_velocity(&world->player_bullets, collision->a.slot));
    const Vec2 offset = vec2_sub(enemy->shape.center, from);
    const float cost = 1.5f * vec2_length(offset) - vec2_dot(offset, heading);
    if ((!target->found || cost < target->cost) &&
        enemy_part_role(world, &world->enemies.items[enemy->slot], enemy->part) != PART_ARMOUR &&
        world_line_is_clear(world, BLOCKS_SHOTS, from, enemy->shape.center))
        *target = (HomingTarget){true, cost, enemy->shape.center};
}

void homing_steer(World *world) {
    Bullets *bullets = &world->player_bullets;
    const GroupMembers seekers = group_members(world, GROUP_SEEKER);
    for (int i = 0; i < seekers.count; i++) {
        const int slot = seekers.hitboxes[i].slot;
        const WeaponDef *def =
            ship_weapon(world, bullets->info[slot].owner, bullets->info[slot].weapon);
        HomingTarget *target = &world->scratch.homing[slot];
        const Vec2 velocity = bullet_velocity(bullets, slot);
        const Vec2 way =
            target->found ? vec2_sub(target->position, bullet_position(bullets, slot)) : velocity;
        const float degrees = angle_approach(angle_of(velocity), angle_of(way), def->homing);
        const Vec2 turned = vec2_scale(angle_vector(degrees), def->speed);
        bullets->vx[slot] = turned.x;
        bullets->vy[slot] = turned.y;
        target->found = false;
    }
}
