// What the ram's wave and the saw's disc do to what they touch.
#include "sim/contact/handlers.h"
#include "sim/contact/slam.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/state/emit.h"
#include "sim/weapons/ball.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/well.h"

#define WAVE_STRENGTH 0.9f // of a dash's shove

enum { CUT_EVERY_TICKS = 4 };

// Projectiles move among the walls only, so a crusher has to stop them here.
static bool is_stopped_by(const World *world, const Collision *collision) {
    return collider_ref(&collision->b).list == LIST_OBSTACLES &&
           obstacle_traits(world, &world->obstacles.items[collision->b.slot])->moving_wall &&
           shape_raycast(world->projectiles.items[collision->a.slot].body.previous,
                         collision->a.shape.center, &collision->b.shape, &(Hit){0});
}

void projectile_meets_body(World *world, const Collision *collision) {
    if (collision->phase == PHASE_END)
        return;
    Projectile *projectile = &world->projectiles.items[collision->a.slot];
    if (is_stopped_by(world, collision)) {
        projectile->alive = false;
        emit_event(world, (Event){.type = EVENT_WALL_HIT,
                                  .position = collision->a.shape.center,
                                  .direction = collision->contact.normal,
                                  .kind = projectile->weapon,
                                  .player = projectile->owner});
        return;
    }
    const WeaponDef *weapon = ship_weapon(world, projectile->owner, projectile->weapon);
    if (weapon->type == SHOT_WELL || weapon->type == SHOT_BALL) {
        (weapon->type == SHOT_WELL ? well_meets_body : ball_meets_body)(world, projectile,
                                                                        collision);
        return;
    }
    const BodyRef entity = collider_ref(&collision->b);
    const bool wave = weapon->type == SHOT_WAVE;
    const bool due =
        collision->phase == PHASE_BEGIN || (!wave && projectile->life % CUT_EVERY_TICKS == 0);
    // A wave can catch up with a body that it has shoved, and must not hit it twice.
    const bool again = wave && body_of(world, entity)->shoved > 0;
    if (!due || again ||
        !damage_reaches(world, projectile->body.shape.center, entity, &collision->b.shape))
        return;
    const Vec2 direction = vec2_normalize(projectile->body.velocity);
    const Damage damage = {CAUSE_SHOT, weapon->damage, projectile->owner,
                           shape_nearest(&collision->b.shape, projectile->body.shape.center),
                           collision->contact.normal};
    if (wave)
        slam_shove(world, entity, direction, WAVE_STRENGTH, projectile->owner);
    if (entity.list != LIST_OBSTACLES) {
        if (enemy_take_shot(world, &world->enemies.items[entity.slot], collision->b.part, weapon,
                            direction, damage) &&
            !projectile->extra)
            cue_about(world, CUE_HIT, projectile->owner, entity, direction);
    } else if (!wave || body_mass(world, entity) == 0) { // a shoved barrel explodes where it lands
        body_damage(world, entity, damage);
    }
}

void bullet_meets_projectile(World *world, const Collision *collision) {
    const Projectile *projectile = &world->projectiles.items[collision->b.slot];
    if (world->defs->weapons[projectile->weapon].type != SHOT_WAVE ||
        !world_line_is_clear(world, BLOCKS_SHOTS, projectile->body.shape.center,
                             collision->a.shape.center))
        return;
    world->enemy_bullets.info[collision->a.slot].life = 0;
    emit_event_at(world, EVENT_BULLET_CLEARED, collision->a.shape.center, NO_KIND);
}
