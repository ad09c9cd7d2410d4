#include "sim/weapons/ball.h"

#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/ships/cues.h"
#include "sim/state/emit.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/projectile.h"

#define KEPT_AT_WALL 0.8f // shares of its speed
#define KEPT_IN_CROWD 0.9f
#define DEFLECTION 0.2f     // the share of its speed along the normal that turns it aside
#define FOLLOW_THROUGH 0.4f // how far what is hit goes the ball's way, and not along the normal
#define STRENGTH 0.9f       // of a dash's shove, at full speed
#define SPENT_SHARE 0.35f   // of its first speed, below which it is gone

static void bounce(World *world, Projectile *ball, const WeaponDef *def, Vec2 normal) {
    Body *body = &ball->body;
    if (vec2_dot(body->velocity, normal) >= 0)
        return;
    body->velocity = vec2_scale(vec2_reflect(body->velocity, normal), KEPT_AT_WALL);
    if (body->bounces++ >= def->bounces) // it lasts out this tick, to hurt what stopped it
        ball->life = 1;
    emit_event(world, (Event){.type = EVENT_BOUNCE,
                              .position = contact_point(&body->shape, normal),
                              .direction = normal,
                              .kind = ball->weapon,
                              .player = ball->owner});
}

void ball_move(World *world, Projectile *ball, const WeaponDef *def) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    const Shape hub = projectile_hub(world, ball);
    Hit hit;
    const bool stopped = walls_sweep(&walls, &hub, ball->body.velocity, &hit) >= 0 &&
                         vec2_dot(ball->body.velocity, hit.normal) < 0;
    const Vec2 motion = vec2_scale(ball->body.velocity, stopped ? hit.t : 1);
    ball->body.shape.center = walls_move(&walls, &hub, motion).center;
    if (stopped)
        bounce(world, ball, def, hit.normal);
    if (vec2_length(ball->body.velocity) < SPENT_SHARE * def->speed)
        ball->life = 1;
}

static void bowl_over(World *world, Projectile *ball, BodyRef entity, Vec2 normal, float share) {
    Vec2 *velocity = &ball->body.velocity;
    const Vec2 way = vec2_lerp(vec2_negate(normal), vec2_normalize(*velocity), FOLLOW_THROUGH);
    abilities_scatter(world, entity, vec2_normalize(way), STRENGTH * share, ball->owner);
    const Vec2 turned =
        vec2_add_scaled(*velocity, normal, -DEFLECTION * vec2_dot(*velocity, normal));
    *velocity = vec2_scale(vec2_normalize(turned), KEPT_IN_CROWD * vec2_length(*velocity));
}

void ball_meets_body(World *world, Projectile *ball, const Collision *collision) {
    const WeaponDef *def = ship_weapon(world, ball->owner, ball->weapon);
    const BodyRef entity = collider_ref(&collision->b);
    const Vec2 center = ball->body.shape.center, normal = collision->contact.normal;
    const bool enemy = entity.list == LIST_ENEMIES;
    if (collision->phase != PHASE_BEGIN || body_is_in_flight(world, entity) ||
        !damage_reaches(world, center, entity, &collision->b.shape))
        return;
    const float share = min_float(vec2_length(ball->body.velocity) / def->speed, 1);
    const float mass = body_mass(world, entity);
    const Vec2 heading = vec2_normalize(ball->body.velocity);
    const Damage damage = {enemy ? CAUSE_SLAM : CAUSE_SHOT, def->damage * share, ball->owner,
                           shape_nearest(&collision->b.shape, center), normal};
    if (mass > 0 && mass < HEAVY_MASS && !body_is_braced(world, entity))
        bowl_over(world, ball, entity, normal, share);
    else
        bounce(world, ball, def, normal);
    if (enemy) {
        emit_event(world, (Event){.type = EVENT_SLAM,
                                  .position = damage.position,
                                  .direction = normal,
                                  .amount = damage.amount,
                                  .kind = SLAM_IN_CROWD,
                                  .player = ball->owner});
        Enemy *struck = &world->enemies.items[entity.slot];
        if (enemy_take_shot(world, struck, collision->b.part, def, heading, damage) && !ball->extra)
            cue_about(world, CUE_HIT, ball->owner, entity, heading);
    } else if (body_view(world, entity)->shoved == 0) { // a shoved barrel explodes where it lands
        body_damage(world, entity, damage);
    }
}
