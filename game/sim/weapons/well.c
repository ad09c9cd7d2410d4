#include "sim/weapons/well.h"

#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/ships/cues.h"
#include "sim/state/emit.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/projectile.h"

enum { HURT_EVERY_TICKS = 30 };

static void open_well(World *world, Projectile *well, const WeaponDef *def) {
    well->body.velocity = vec2(0, 0);
    well->body.shape = shape_circle(well->body.shape.center, def->reach);
    well->life = def->linger + 1;
    emit_event(world, (Event){.type = EVENT_WELL_OPENED,
                              .position = well->body.shape.center,
                              .amount = def->reach,
                              .kind = well->weapon,
                              .player = well->owner});
}

void well_move(World *world, Projectile *well, const WeaponDef *def) {
    if (well_is_open(well))
        return;
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    const Shape hub = projectile_hub(world, well);
    const Move move = walls_move(&walls, &hub, well->body.velocity);
    well->body.shape.center = move.center;
    if (move.contact_count > 0 || well->life == 1)
        open_well(world, well, def);
}

void well_meets_body(World *world, Projectile *well, const Collision *collision) {
    const WeaponDef *def = ship_weapon(world, well->owner, well->weapon);
    const BodyRef entity = collider_ref(&collision->b);
    const Vec2 center = well->body.shape.center;
    Enemy *enemy = entity.list == LIST_ENEMIES ? &world->enemies.items[entity.slot] : NULL;
    if (collision->b.part > 0 || !damage_reaches(world, center, entity, &collision->b.shape))
        return;
    if (!well_is_open(well)) {
        if (enemy && !enemy_is_hulk(enemy))
            open_well(world, well, def);
        return;
    }
    if (enemy)
        pull_enemy_to(world, enemy, center);
    if (well->life % HURT_EVERY_TICKS != def->linger % HURT_EVERY_TICKS)
        return;
    const Vec2 inward = vec2_direction(collision->b.shape.center, center);
    const Damage damage = {CAUSE_SHOT, def->damage, well->owner,
                           shape_nearest(&collision->b.shape, center), inward};
    if (!enemy)
        body_damage(world, entity, damage);
    else if (enemy_take_shot(world, enemy, 0, def, inward, damage) && !well->extra)
        cue_about(world, CUE_HIT, well->owner, entity, inward);
}
