#include "sim/weapons/blast.h"

#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"
#include "sim/weapons/line_of_fire.h"

#define BLAST_KNOCK 6.0f
#define RIM_DAMAGE 0.5f // of the damage at the centre

typedef struct BlastList {
    Blasts blasts;

    // A blast meets the parts of an enemy one after another, and hurts it only once.
    int last_blast;
    BodyRef last_body;
} BlastList;

void blasts_create(World *world) {
    const int capacity = world->player_bullets.capacity + world->enemies.capacity +
                         world->obstacles.capacity + EFFECTS_PER_TICK * world->setup.player_count;
    world->scratch.blasts = NEW(BlastList);
    world->scratch.blasts->blasts = (Blasts){NEW_ARRAY(Blast, capacity), 0, capacity};
}

void blasts_free(World *world) {
    free(world->scratch.blasts->blasts.items);
    free(world->scratch.blasts);
}

const Blasts *world_blasts(const World *world) {
    return &world->scratch.blasts->blasts;
}

void blasts_clear(World *world) {
    world->scratch.blasts->blasts.count = 0;
    world->scratch.blasts->last_blast = -1;
}

void blast_queue(World *world, Blast blast) {
    Blasts *blasts = &world->scratch.blasts->blasts;
    if (blasts->count < blasts->capacity)
        blasts->items[blasts->count++] = blast;
    if (blast.type == BLAST_ARC)
        return;
    emit_event(world,
               (Event){.type = blast.type == BLAST_DAMAGE ? EVENT_EXPLOSION : EVENT_SHOCKWAVE,
                       .position = blast.center,
                       .amount = blast.radius,
                       .kind = (int)blast.type,
                       .player = blast.player});
}

// A boss is not stunned, or effects could keep it from ever firing.
void blast_affect(World *world, const Blast *blast, BodyRef entity, Vec2 outward) {
    Enemy *enemy = entity.list == LIST_ENEMIES ? &world->enemies.items[entity.slot] : NULL;
    if (blast->type == BLAST_SHOVE || blast->type == BLAST_PULL) {
        if (!vec2_is_zero(outward))
            slam_shove(world, entity, blast->type == BLAST_PULL ? vec2_negate(outward) : outward,
                       blast->damage, blast->player);
    } else if (enemy && blast->type == BLAST_IGNITE) {
        body_ignite(world, entity, (int)blast->damage, blast->player);
    } else if (enemy && blast->type == BLAST_GATHER) {
        pull_enemy_to(world, enemy, blast->center);
    } else if (enemy && !enemy_def(world, enemy)->boss) {
        if (blast->type == BLAST_CHILL)
            enemy->chilled = max_int(enemy->chilled, (int)blast->damage);
        else
            enemy_stun(world, enemy, (int)blast->damage);
    }
}

bool blast_damage(World *world, const Blast *blast, const Collider *target) {
    const BodyRef entity = collider_ref(target);
    if (blast->type == BLAST_ARC || !damage_reaches(world, blast->center, entity, &target->shape))
        return false;
    const Shape *shape = &body_of(world, entity)->shape;
    const Vec2 nearest = shape_nearest(shape, blast->center);
    const Vec2 outward = vec2_direction(blast->center, shape->center);
    if (blast->type != BLAST_DAMAGE && blast->type != BLAST_QUAKE) {
        blast_affect(world, blast, entity, outward);
        return true;
    }
    const float far = min_float(1, vec2_distance(nearest, blast->center) / blast->radius);
    const float force = lerp_float(1, RIM_DAMAGE, far);
    const bool slams = (blast->slams || blast->type == BLAST_QUAKE) && entity.list == LIST_ENEMIES;
    if (slams)
        abilities_scatter(world, entity, outward, 1, blast->player);
    const Damage damage = {slams ? CAUSE_SLAM : CAUSE_BLAST, blast->damage * force, blast->player,
                           nearest, vec2_negate(outward)};
    body_knock(world, entity, vec2_scale(outward, BLAST_KNOCK * force));
    if (entity.list == LIST_ENEMIES)
        enemy_damage(world, &world->enemies.items[entity.slot], target->part, damage);
    else
        body_damage(world, entity, damage);
    return true;
}

void blast_hits_body(World *world, const Collision *collision) {
    BlastList *list = world->scratch.blasts;
    const Collider *target = &collision->b;
    const BodyRef body = collider_ref(target);
    const bool again = list->last_blast == collision->a.slot && list->last_body.list == body.list &&
                       list->last_body.slot == body.slot;
    const bool armour =
        body.list == LIST_ENEMIES &&
        enemy_part_role(world, &world->enemies.items[body.slot], target->part) == PART_ARMOUR;
    if (!again && !armour && blast_damage(world, &list->blasts.items[collision->a.slot], target)) {
        list->last_blast = collision->a.slot;
        list->last_body = body;
    }
}

void blast_hits_player(World *world, const Collision *collision) {
    const Blast *blast = &world_blasts(world)->items[collision->a.slot];
    const Collider *core = &collision->b;
    Blow blow = obstacle_blow(HARM_EXPLOSION, blast->obstacle, collision->a.shape, core->shape);
    if (blast->obstacle == NO_KIND)
        blow.enemy = blast->enemy;
    if (blast->hurts_players &&
        damage_reaches(world, blast->center, collider_ref(core), &core->shape))
        player_hurt(world, core->slot, 1, vec2_direction(blast->center, core->shape.center), blow);
}
