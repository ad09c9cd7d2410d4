#include "sim/weapons/projectile.h"

#include "sim/contact/body.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/state/free_slots.h"
#include "sim/weapons/ball.h"
#include "sim/weapons/well.h"

// Only the disc's hub collides with walls, so the disc fits wherever the ship that fired it does.
#define MAX_HUB_RADIUS (SHIP_HALF - 1)
#define WAVE_HUB_RADIUS 0.5f
#define BALL_HUB_SHARE 0.8f // so that its rim reaches into the obstacle that it bounces off

void projectile_add(World *world, Shooter shooter, Vec2 direction) {
    const WeaponDef *def = ship_weapon(world, shooter.player, shooter.weapon);
    const Vec2 from = shooter.from;
    const int slot = slot_claim(world, STOCK_PROJECTILES, PRIORITY_LOW);
    if (slot < 0)
        return;
    Projectile *projectile = &world->projectiles.items[slot];
    *projectile = (Projectile){
        .alive = true,
        .generation = projectile->generation + 1,
        .weapon = shooter.weapon,
        .owner = shooter.player,
        .extra = shooter.extra,
        .body = body_make(def->type == SHOT_WAVE ? shape_rect(from, vec2(def->radius, def->radius))
                                                 : shape_circle(from, def->radius)),
        .life = round_int(def->range / def->speed) + 1,
    };
    projectile->body.velocity = vec2_scale(direction, def->speed);
}

Shape projectile_hub(const World *world, const Projectile *projectile) {
    const WeaponDef *def = ship_weapon(world, projectile->owner, projectile->weapon);
    const float radius = def->type == SHOT_BALL ? BALL_HUB_SHARE * def->radius : def->radius;
    return shape_circle(projectile->body.shape.center, def->type == SHOT_WAVE
                                                           ? WAVE_HUB_RADIUS
                                                           : min_float(radius, MAX_HUB_RADIUS));
}

static void roll_disc(World *world, Projectile *projectile, const WeaponDef *def) {
    Body *body = &projectile->body;
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    const Shape hub = projectile_hub(world, projectile);
    const Move move = walls_move(&walls, &hub, body->velocity);
    body->shape.center = move.center;
    if (move.contact_count == 0)
        return;
    const Vec2 normal = move.contacts[0].contact.normal;
    Vec2 along = vec2_normalize(move_slide(&move, body->velocity));
    if (vec2_is_zero(along)) { // square on, or into a corner: take the side that is open
        along = vec2_perp(normal);
        if (walls_sweep(&walls, &(Shape){hub.type, move.center, hub.half}, along, NULL) >= 0)
            along = vec2_negate(along);
    }
    body->velocity = vec2_scale(along, def->speed);
    emit_event(world, (Event){.type = EVENT_BOUNCE,
                              .position = contact_point(&body->shape, normal),
                              .direction = normal,
                              .kind = projectile->weapon,
                              .player = projectile->owner});
}

static void push_wave(World *world, Projectile *projectile) {
    Body *body = &projectile->body;
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    const Vec2 to = vec2_add(body->shape.center, body->velocity);
    Hit hit;
    if (walls_raycast(&walls, body->shape.center, to, &hit) < 0) {
        body->shape.center = to;
        return;
    }
    projectile->alive = false;
    emit_event(world, (Event){.type = EVENT_WALL_HIT,
                              .position = vec2_lerp(body->shape.center, to, hit.t),
                              .direction = hit.normal,
                              .kind = projectile->weapon,
                              .player = projectile->owner});
}

void projectiles_update(World *world) {
    for (int i = 0; i < world->projectiles.count; i++) {
        Projectile *projectile = &world->projectiles.items[i];
        if (!projectile->alive)
            continue;
        const WeaponDef *def = ship_weapon(world, projectile->owner, projectile->weapon);
        projectile->body.previous = projectile->body.shape.center;
        if (--projectile->life <= 0)
            projectile->alive = false;
        else if (def->type == SHOT_DISC)
            roll_disc(world, projectile, def);
        else if (def->type == SHOT_WELL)
            well_move(world, projectile, def);
        else if (def->type == SHOT_BALL)
            ball_move(world, projectile, def);
        else
            push_wave(world, projectile);
    }
}
