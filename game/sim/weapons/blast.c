#include "sim/weapons/blast.h"

#include "sim/contact/group_index.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/state/scratch.h"

#define BLAST_KNOCK 6.0f
#define RIM_DAMAGE 0.5f // of the damage at the centre

void blast_queue(World *world, Blast blast) {
    Scratch *scratch = world->scratch;
    if (scratch->blast_count < MAX_BLASTS)
        scratch->blasts[scratch->blast_count++] = blast;
}

static bool crusher_between(const World *world, Vec2 from, Vec2 to) {
    int32_t found[MAX_FOUND];
    const int count = group_find(world, GROUP_OBSTACLE, aabb_of_line(from, to), found, MAX_FOUND);
    for (int i = 0; i < count; i++) {
        const Obstacle *obstacle =
            &world->obstacles.items[group_hitbox(world, GROUP_OBSTACLE, found[i]).slot];
        Hit hit;
        if (obstacle_def(world, obstacle)->role == ROLE_CRUSHER &&
            shape_raycast(from, to, &obstacle->body.shape, &hit))
            return true;
    }
    return false;
}

bool damage_reaches(World *world, Vec2 from, BodyRef ref, const Shape *hitbox) {
    // Just inside the hitbox: its very edge may lie on the face of a wall.
    const Vec2 to = vec2_approach(shape_nearest(hitbox, from), hitbox->center, 1);
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    Hit hit;
    const int wall = walls_raycast(&walls, from, to, &hit);
    add_debug_mark(world, MARK_RAY, ref.group, from,
                   vec2_scale(vec2_sub(to, from), wall < 0 ? 1 : hit.t));
    if (wall >= 0)
        return ref.group == GROUP_OBSTACLE && world->scratch->wall_owner[wall] == ref.slot;
    return !world->scratch->has_crushers || !crusher_between(world, from, to);
}

static bool is_armour(const World *world, Group group, Hitbox hitbox) {
    return (group == GROUP_ENEMY || group == GROUP_FLYER) &&
           enemy_part_role(world, &world->enemies.items[hitbox.slot], hitbox.part) == PART_ARMOUR;
}

void blast_visit(World *world, const Blast *blast, Group group, BlastHandler *reached) {
    const Shape circle = shape_circle(blast->center, blast->radius);
    int32_t found[MAX_FOUND];
    const int count = group_find(world, group, shape_bounds(&circle), found, MAX_FOUND);
    int last_slot = -1;
    for (int i = 0; i < count; i++) {
        Hitbox hitbox = group_hitbox(world, group, found[i]);
        const BodyRef ref = {group == GROUP_HURT ? GROUP_PLAYER : group, hitbox.slot};
        Contact contact;
        if (hitbox.slot != last_slot &&
            group_shape(world, group, hitbox.slot, hitbox.part, &hitbox.shape) &&
            !is_armour(world, group, hitbox) && shape_collide(&circle, &hitbox.shape, &contact) &&
            damage_reaches(world, blast->center, ref, &hitbox.shape)) {
            last_slot = hitbox.slot;
            reached(world, blast, ref, hitbox.part);
        }
    }
}

static void suffer(World *world, const Blast *blast, BodyRef ref, int part) {
    const Shape *shape = &body_of(world, ref)->shape;
    const Vec2 nearest = shape_nearest(shape, blast->center);
    const Vec2 outward = vec2_direction(blast->center, shape->center);
    const float far = min_float(1, vec2_distance(nearest, blast->center) / blast->radius);
    const float force = lerp_float(1, RIM_DAMAGE, far);
    const Damage damage = {CAUSE_BLAST, blast->damage * force, blast->player, nearest,
                           vec2_negate(outward)};
    if (ref.group != GROUP_PLAYER)
        body_knock(world, ref, vec2_scale(outward, BLAST_KNOCK * force));
    if (ref.group == GROUP_ENEMY || ref.group == GROUP_FLYER)
        enemy_damage(world, &world->enemies.items[ref.slot], part, damage);
    else
        body_damage(world, ref, damage);
}

void blasts_resolve(World *world) {
    Scratch *scratch = world->scratch;
    for (int i = 0; i < scratch->blast_count; i++) {
        const Blast *blast = &scratch->blasts[i];
        emit_event(world, (Event){.type = EVENT_EXPLOSION,
                                  .position = blast->center,
                                  .amount = blast->radius,
                                  .player = blast->player});
        if (blast->hurts_enemies) {
            blast_visit(world, blast, GROUP_ENEMY, suffer);
            blast_visit(world, blast, GROUP_FLYER, suffer);
        }
        if (blast->hurts_players)
            blast_visit(world, blast, GROUP_HURT, suffer);
        // Last, so that glass that breaks has still sheltered what is behind it.
        blast_visit(world, blast, GROUP_OBSTACLE, suffer);
    }
    scratch->blast_count = 0;
}
