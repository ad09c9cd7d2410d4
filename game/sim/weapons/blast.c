#include "sim/weapons/blast.h"

#include "sim/contact/debug_marks.h"
#include "sim/contact/group_index.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/obstacle_lists.h"
#include "sim/query.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"

#define BLAST_KNOCK 6.0f
#define RIM_DAMAGE 0.5f // of the damage at the centre

enum { MAX_BLASTS = 512 };

typedef struct BlastQueue {
    Blast items[MAX_BLASTS];
    int count;
} BlastQueue;

void blasts_create(World *world) {
    world->scratch.blasts = NEW(BlastQueue);
}

void blasts_free(World *world) {
    free(world->scratch.blasts);
}

void blast_queue(World *world, Blast blast) {
    BlastQueue *queue = world->scratch.blasts;
    if (queue->count < MAX_BLASTS)
        queue->items[queue->count++] = blast;
}

static bool moving_wall_between(const World *world, Vec2 from, Vec2 to) {
    int32_t found[MAX_FOUND];
    const int count = group_find(world, GROUP_OBSTACLE, aabb_of_line(from, to), found, MAX_FOUND);
    for (int i = 0; i < count; i++) {
        const Obstacle *obstacle =
            &world->obstacles.items[group_hitbox(world, GROUP_OBSTACLE, found[i]).slot];
        Hit hit;
        if (obstacle_traits(world, obstacle)->moving_wall &&
            shape_raycast(from, to, &obstacle->body.shape, &hit))
            return true;
    }
    return false;
}

bool damage_reaches(World *world, Vec2 from, BodyRef entity, const Shape *hitbox) {
    // Just inside the hitbox: its very edge may lie on the face of a wall.
    const Vec2 to = vec2_approach(shape_nearest(hitbox, from), hitbox->center, 1);
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    Hit hit;
    const int wall = walls_raycast(&walls, from, to, &hit);
    debug_marks_add(world, MARK_RAY, body_group(world, entity), from,
                    vec2_scale(vec2_sub(to, from), wall < 0 ? 1 : hit.t));
    if (wall >= 0)
        return entity.list == LIST_OBSTACLES && solids_owner(world, wall) == entity.slot;
    return !obstacle_lists(world)->has_moving_walls || !moving_wall_between(world, from, to);
}

static bool is_armour(const World *world, Group group, Hitbox hitbox) {
    return GROUP_TRAITS[group].list == LIST_ENEMIES &&
           enemy_part_role(world, &world->enemies.items[hitbox.slot], hitbox.part) == PART_ARMOUR;
}

static void visit_group(World *world, const Blast *blast, Group group, BlastHandler *reached) {
    const Shape circle = shape_circle(blast->center, blast->radius);
    int32_t found[MAX_FOUND];
    const int count = group_find(world, group, shape_bounds(&circle), found, MAX_FOUND);
    int last_slot = -1;
    for (int i = 0; i < count; i++) {
        Hitbox hitbox = group_hitbox(world, group, found[i]);
        const BodyRef entity = {GROUP_TRAITS[group].list, hitbox.slot};
        Contact contact;
        if (hitbox.slot != last_slot &&
            group_shape(world, group, hitbox.slot, hitbox.part, &hitbox.shape) &&
            !is_armour(world, group, hitbox) && shape_collide(&circle, &hitbox.shape, &contact) &&
            damage_reaches(world, blast->center, entity, &hitbox.shape)) {
            last_slot = hitbox.slot;
            reached(world, blast, entity, hitbox.part);
        }
    }
}

void blast_visit(World *world, const Blast *blast, EntityList list, BlastHandler *reached) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (GROUP_TRAITS[group].list == list && GROUP_TRAITS[group].vulnerable)
            visit_group(world, blast, group, reached);
}

static void damage_body(World *world, const Blast *blast, BodyRef entity, int part) {
    const Shape *shape = &body_of(world, entity)->shape;
    const Vec2 nearest = shape_nearest(shape, blast->center);
    const Vec2 outward = vec2_direction(blast->center, shape->center);
    const float far = min_float(1, vec2_distance(nearest, blast->center) / blast->radius);
    const float force = lerp_float(1, RIM_DAMAGE, far);
    const Damage damage = {CAUSE_BLAST, blast->damage * force, blast->player, nearest,
                           vec2_negate(outward)};
    if (entity.list != LIST_SHIPS)
        body_knock(world, entity, vec2_scale(outward, BLAST_KNOCK * force));
    if (entity.list == LIST_ENEMIES)
        enemy_damage(world, &world->enemies.items[entity.slot], part, damage);
    else if (entity.list == LIST_SHIPS)
        player_hurt(world, entity.slot, 1, outward,
                    (Blow){blast->obstacle == NO_KIND ? HARM_SHELL : HARM_EXPLOSION, blast->shooter,
                           blast->obstacle, shape_circle(blast->center, blast->radius),
                           .struck = player_hurt_shape(&world->players[entity.slot])});
    else
        body_damage(world, entity, damage);
}

void blasts_resolve(World *world) {
    BlastQueue *queue = world->scratch.blasts;
    for (int i = 0; i < queue->count; i++) {
        const Blast *blast = &queue->items[i];
        emit_event(world, (Event){.type = EVENT_EXPLOSION,
                                  .position = blast->center,
                                  .amount = blast->radius,
                                  .player = blast->player});
        if (blast->hurts_enemies)
            blast_visit(world, blast, LIST_ENEMIES, damage_body);
        if (blast->hurts_players)
            blast_visit(world, blast, LIST_SHIPS, damage_body);
        // Last, so that glass that breaks has still sheltered what is behind it.
        blast_visit(world, blast, LIST_OBSTACLES, damage_body);
    }
    queue->count = 0;
}
