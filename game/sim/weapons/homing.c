#include "base/math/angle.h"
#include "sim/contact/group_index.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/weapon.h"

#define SEEK_RANGE (7 * TILE)

enum { MAX_TARGETS = 32 };

// Replaces `target` with any hitbox of the group that costs less than `least`. Near ones and those
// ahead cost least. Armour and hitboxes behind a wall are skipped.
static void find_target(const World *world, Group group, Vec2 from, Vec2 heading, Vec2 *target,
                        float *least) {
    int32_t found[MAX_TARGETS];
    const Shape range = shape_circle(vec2_add_scaled(from, heading, SEEK_RANGE / 2), SEEK_RANGE);
    const int count = group_find(world, group, shape_bounds(&range), found, MAX_TARGETS);
    for (int i = 0; i < count; i++) {
        const Hitbox hitbox = group_hitbox(world, group, found[i]);
        const EnemyDef *def = enemy_def(world, &world->enemies.items[hitbox.slot]);
        const Vec2 offset = vec2_sub(hitbox.shape.center, from);
        const float cost = 1.5f * vec2_length(offset) - vec2_dot(offset, heading);
        if (cost < *least && def->parts[hitbox.part].role != PART_ARMOUR &&
            world_line_is_clear(world, BLOCKS_SHOTS, from, hitbox.shape.center)) {
            *least = cost;
            *target = hitbox.shape.center;
        }
    }
}

void weapons_steer(World *world) {
    Bullets *bullets = &world->player_bullets;
    for (int i = 0; i < bullets->count; i++) {
        const WeaponDef *def = &world->defs->weapons[bullets->info[i].weapon];
        if (def->homing == 0)
            continue;
        const Vec2 from = bullet_position(bullets, i);
        const Vec2 velocity = bullet_velocity(bullets, i);
        Vec2 target = vec2_add(from, velocity);
        float least = INFINITY;
        for (Group group = 0; group < GROUP_COUNT; group++)
            if (GROUP_TRAITS[group].list == LIST_ENEMIES && GROUP_TRAITS[group].vulnerable)
                find_target(world, group, from, vec2_normalize(velocity), &target, &least);
        const float degrees =
            angle_approach(angle_of(velocity), angle_of(vec2_sub(target, from)), def->homing);
        const Vec2 turned = vec2_scale(angle_vector(degrees), def->speed);
        bullets->vx[i] = turned.x;
        bullets->vy[i] = turned.y;
    }
}
