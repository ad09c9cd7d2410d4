// Bullets against walls, obstacles, enemies and ships.
#include "sim/contact/handlers.h"
#include "sim/contact/slam.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/obstacle.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/player.h"
#include "sim/ships/pulse.h"
#include "sim/state/emit.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/enemy_bullets.h"
#include "sim/weapons/weapon.h"

#define KINETIC_STRENGTH 0.75f
#define OBSTACLE_KNOCK_SHARE 0.5f

static BulletInfo *info_of(const ShotHit *shot) {
    return &shot->bullets->info[shot->slot];
}

// NULL for an enemy's bullet.
static const WeaponDef *weapon_of(const World *world, const ShotHit *shot) {
    const int weapon = info_of(shot)->weapon;
    return weapon == NO_KIND ? NULL : ship_weapon(world, info_of(shot)->owner, weapon);
}

static Vec2 heading(const ShotHit *shot) {
    return vec2_normalize(bullet_velocity(shot->bullets, shot->slot));
}

static Damage damage_of(const World *world, const ShotHit *shot) {
    const BulletInfo *info = info_of(shot);
    return (Damage){
        CAUSE_SHOT, info->damage, weapon_of(world, shot) ? info->owner : NO_PLAYER,
        vec2_add_scaled(shot->met_at, shot->hit.normal, -shot->bullets->radius[shot->slot]),
        shot->hit.normal};
}

static void emit_impact(World *world, EventType type, const ShotHit *shot) {
    const Damage damage = damage_of(world, shot);
    emit_event(world, (Event){.type = type,
                              .position = damage.position,
                              .direction = damage.normal,
                              .kind = info_of(shot)->weapon,
                              .player = damage.player});
}

static bool end_bullet(World *world, const ShotHit *shot) {
    const WeaponDef *weapon = weapon_of(world, shot);
    info_of(shot)->life = 0;
    if (weapon && weapon->blast_radius > 0)
        blast_queue(world, (Blast){.center = shot->met_at,
                                   .radius = weapon->blast_radius,
                                   .damage = weapon->blast_damage,
                                   .player = info_of(shot)->owner});
    return true;
}

static bool stop_at_solid(World *world, const ShotHit *shot) {
    if (!weapon_of(world, shot))
        enemy_bullet_strikes(world, shot->slot, &shot->hit);
    return end_bullet(world, shot);
}

static bool bounce(World *world, const ShotHit *shot) {
    const WeaponDef *weapon = weapon_of(world, shot);
    emit_impact(world, EVENT_BOUNCE, shot);
    bullet_bounce(shot->bullets, shot->slot, &shot->hit);
    if (weapon) {
        info_of(shot)->bounced++;
        info_of(shot)->damage += weapon->damage * weapon->bounce_gain;
    }
    if (weapon && !info_of(shot)->extra)
        cue_at(world, CUE_BOUNCE, info_of(shot)->owner, shot->met_at, heading(shot));
    return true;
}

// A bullet that has just bounced still touches that surface, but is on its way out.
static bool is_leaving(const ShotHit *shot) {
    return vec2_dot(bullet_velocity(shot->bullets, shot->slot), shot->hit.normal) >= 0 &&
           !shape_contains(&shot->target.shape, bullet_position(shot->bullets, shot->slot));
}

bool bullet_hits_wall(World *world, const ShotHit *shot) {
    if (is_leaving(shot))
        return false;
    if (info_of(shot)->bounces > 0) {
        info_of(shot)->bounces--;
        return bounce(world, shot);
    }
    emit_impact(world, EVENT_WALL_HIT, shot);
    return stop_at_solid(world, shot);
}

bool bullet_hits_built_wall(World *world, const ShotHit *shot) {
    const int builder = shot->target.slot / MAX_BUILT_WALLS;
    const bool stopped = bullet_hits_wall(world, shot);
    if (stopped && info_of(shot)->life == 0 && ship_whole(world, builder, STAT_WALL_REFLECTS))
        weapon_return_bullet(world, builder, shot->slot);
    return stopped;
}

bool bullet_hits_obstacle(World *world, const ShotHit *shot) {
    Obstacle *obstacle = &world->obstacles.items[shot->target.slot];
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    const WeaponDef *weapon = weapon_of(world, shot);
    if (is_leaving(shot) || (weapon ? traits->passes_player_shots : traits->passes_enemy_shots))
        return false;
    if (traits->reflects_shots)
        return bounce(world, shot);
    if (obstacle->max_hp == 0 || traits->breaks_by_slam ||
        (weapon && traits->objective == OBJECTIVE_DEFEND))
        return bullet_hits_wall(world, shot);
    if (weapon) {
        const BodyRef entity = collider_ref(&shot->target);
        body_knock(world, entity,
                   vec2_scale(heading(shot), weapon->knockback * OBSTACLE_KNOCK_SHARE));
        body_ignite(world, entity, weapon->burn, info_of(shot)->owner);
    }
    obstacle_damage(world, obstacle, damage_of(world, shot));
    return stop_at_solid(world, shot);
}

// A bullet remembers its last few hits. Once that memory is full, whatever it is already inside
// counts as hit too.
static bool is_first_hit(const World *world, Pierced *pierced, const Enemy *enemy, Hit hit) {
    if (hit.inside && pierced->enemies[MAX_PIERCED - 1].generation > 0)
        return false;
    for (int i = 0; i < MAX_PIERCED; i++)
        if (world_enemy(world, pierced->enemies[i]) == enemy)
            return false;
    for (int i = MAX_PIERCED - 1; i > 0; i--)
        pierced->enemies[i] = pierced->enemies[i - 1];
    pierced->enemies[0] = enemy_handle(world, enemy);
    return true;
}

bool bullet_hits_enemy(World *world, const ShotHit *shot) {
    BulletInfo *info = info_of(shot);
    Enemy *enemy = &world->enemies.items[shot->target.slot];
    if (enemy_is_hulk(enemy) ||
        !is_first_hit(world, &shot->bullets->pierced[shot->slot], enemy, shot->hit))
        return false;
    if (info->shoves)
        slam_shove(world, collider_ref(&shot->target), heading(shot), KINETIC_STRENGTH,
                   info->owner);
    const bool hurt = enemy_take_shot(world, enemy, shot->target.part, weapon_of(world, shot),
                                      heading(shot), damage_of(world, shot));
    if (hurt && !info->extra)
        cue_about(world, CUE_HIT, info->owner, collider_ref(&shot->target), heading(shot));
    if (!hurt || info->pierce == 0)
        return end_bullet(world, shot);
    info->pierce--;
    return false;
}

bool bullet_hits_player(World *world, const ShotHit *shot) {
    const Shape bullet =
        shape_circle(bullet_position(shot->bullets, shot->slot), shot->bullets->radius[shot->slot]);
    const Blow blow = enemy_blow(HARM_BULLET, info_of(shot)->shooter, bullet,
                                 bullet_velocity(shot->bullets, shot->slot), shot->target.shape);
    const int damage = enemy_bullet_def(world, info_of(shot))->damage;
    return player_hurt(world, shot->target.slot, damage, heading(shot), blow) &&
           end_bullet(world, shot);
}

void bullet_grazes_player(World *world, const Collision *collision) {
    const Player *player = &world->players[collision->b.slot];
    if (!world_line_is_clear(world, BLOCKS_SHOTS, collision->a.shape.center,
                             collision->b.shape.center))
        return;
    pulse_graze(world, collision->b.slot, collision->a.slot);
    if (player->dashing > 0 && ship_whole(world, collision->b.slot, STAT_DASH_REFLECTS) > 0) {
        world->enemy_bullets.info[collision->a.slot].life = 0;
        weapon_return_bullet(world, collision->b.slot, collision->a.slot);
    }
}
