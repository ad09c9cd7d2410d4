// What a bullet does to the first thing on its path.
#include "sim/blast.h"
#include "sim/bullets.h"
#include "sim/enemy.h"
#include "sim/obstacle.h"
#include "sim/player.h"
#include "sim/pulse.h"
#include "sim/query.h"
#include "sim/report.h"
#include "sim/rules/handlers.h"
#include "sim/slam.h"
#include "sim/weapon.h"

#define KINETIC_STRENGTH 0.75f
#define OBSTACLE_KNOCK_SHARE 0.5f

static BulletInfo *info_of(const Shot *shot) {
    return &shot->bullets->info[shot->bullet];
}

// NULL for an enemy's bullet.
static const WeaponDef *weapon_of(const World *world, const Shot *shot) {
    const int weapon = info_of(shot)->weapon;
    return weapon == NO_KIND ? NULL : &world->defs->weapons[weapon];
}

static Vec2 heading(const Shot *shot) {
    return vec2_normalize(bullet_velocity(shot->bullets, shot->bullet));
}

static Harm harm_of(const World *world, const Shot *shot) {
    const BulletInfo *info = info_of(shot);
    const Vec2 center = bullet_position_at(shot->bullets, shot->bullet, shot->hit.t);
    return (Harm){CAUSE_SHOT, info->damage, weapon_of(world, shot) ? info->owner : NO_PLAYER,
                  vec2_add_scaled(center, shot->hit.normal, -shot->bullets->radius[shot->bullet]),
                  shot->hit.normal};
}

static void report_impact(World *world, EventType type, const Shot *shot) {
    const Harm harm = harm_of(world, shot);
    report(world, (Event){type, harm.position, harm.normal, 0, info_of(shot)->weapon, harm.player});
}

static bool spend(World *world, const Shot *shot) {
    const WeaponDef *weapon = weapon_of(world, shot);
    info_of(shot)->life = 0;
    if (weapon && weapon->blast_radius > 0)
        blast_queue(world,
                    (Blast){.center = bullet_position_at(shot->bullets, shot->bullet, shot->hit.t),
                            .radius = weapon->blast_radius,
                            .damage = weapon->blast_damage,
                            .player = info_of(shot)->owner,
                            .hurts_enemies = true});
    return true;
}

static bool bounce(World *world, const Shot *shot) {
    const WeaponDef *weapon = weapon_of(world, shot);
    report_impact(world, EVENT_BOUNCE, shot);
    bullet_bounce(shot->bullets, shot->bullet, &shot->hit);
    if (weapon)
        info_of(shot)->damage += weapon->damage * weapon->bounce_gain;
    return true;
}

// A bullet that has just bounced still touches that surface, but is on its way out.
static bool is_leaving(const Shot *shot) {
    return vec2_dot(bullet_velocity(shot->bullets, shot->bullet), shot->hit.normal) >= 0 &&
           !shape_contains(&shot->target.shape, bullet_position(shot->bullets, shot->bullet));
}

bool bullet_hits_wall(World *world, const Shot *shot) {
    if (is_leaving(shot))
        return false;
    if (info_of(shot)->bounces > 0) {
        info_of(shot)->bounces--;
        return bounce(world, shot);
    }
    report_impact(world, EVENT_WALL_HIT, shot);
    return spend(world, shot);
}

bool bullet_hits_obstacle(World *world, const Shot *shot) {
    Obstacle *obstacle = &world->obstacles.items[shot->target.slot];
    const ObstacleRole role = obstacle_def(world, obstacle)->role;
    const WeaponDef *weapon = weapon_of(world, shot);
    if (is_leaving(shot) || (role == ROLE_MINE && !weapon) || (role == ROLE_CORE && weapon))
        return false;
    if (role == ROLE_MIRROR)
        return bounce(world, shot);
    if (obstacle->max_hp == 0)
        return bullet_hits_wall(world, shot);
    if (weapon) {
        const Thing thing = member_thing(&shot->target);
        thing_knock(world, thing,
                    vec2_scale(heading(shot), weapon->knockback * OBSTACLE_KNOCK_SHARE));
        thing_ignite(world, thing, weapon->burn, info_of(shot)->owner);
    }
    obstacle_harm(world, obstacle, harm_of(world, shot));
    return spend(world, shot);
}

static bool is_first_hit(const World *world, BulletInfo *info, const Enemy *enemy) {
    for (int i = 0; i < MAX_PIERCED; i++)
        if (world_enemy(world, info->pierced[i]) == enemy)
            return false;
    for (int i = MAX_PIERCED - 1; i > 0; i--)
        info->pierced[i] = info->pierced[i - 1];
    info->pierced[0] = enemy_handle(world, enemy);
    return true;
}

bool bullet_hits_enemy(World *world, const Shot *shot) {
    BulletInfo *info = info_of(shot);
    Enemy *enemy = &world->enemies.items[shot->target.slot];
    if (!is_first_hit(world, info, enemy))
        return false;
    if (info->shoves)
        slam_shove(world, member_thing(&shot->target), heading(shot), KINETIC_STRENGTH,
                   info->owner);
    const bool hurt = enemy_shot(world, enemy, shot->target.part, weapon_of(world, shot),
                                 heading(shot), harm_of(world, shot));
    if (!hurt || info->pierce == 0)
        return spend(world, shot);
    info->pierce--;
    return false;
}

bool bullet_hits_player(World *world, const Shot *shot) {
    return player_hurt(world, shot->target.slot, 1, heading(shot)) && spend(world, shot);
}

void bullet_grazes_player(World *world, const Meeting *meeting) {
    const Player *player = &world->players[meeting->b.slot];
    if (!world_line_is_clear(world, BLOCKS_SHOTS, meeting->a.shape.center, meeting->b.shape.center))
        return;
    pulse_graze(world, meeting->b.slot, meeting->a.slot);
    if (player->dashing > 0 && player->upgrades[UPGRADE_MIRROR_DASH] > 0) {
        world->enemy_bullets.info[meeting->a.slot].life = 0;
        weapon_return_bullet(world, meeting->b.slot, meeting->a.slot);
    }
}
