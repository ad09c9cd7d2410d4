#include "sim/weapons/weapon.h"

#include "base/math/angle.h"
#include "sim/contact/body.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/inventory.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/projectile.h"
#include "sim/weapons/rail.h"

#define MUZZLE 17.0f
#define HEAT_PER_TICK (1.0f / 90)
#define COOLING_PER_TICK (1.0f / 45)
#define PELLET_SPEED_SPREAD 0.12f
#define RETURNED_DAMAGE 3.0f

enum { KINETIC_EVERY_TICKS = 54, BURST_TICKS = 9 };

static BulletInfo bullet_from(const World *world, int index, int weapon) {
    const WeaponDef *def = ship_weapon(world, index, weapon);
    return (BulletInfo){
        .life = round_int(def->range / def->speed) + 1,
        .damage = def->damage,
        .weapon = weapon,
        .owner = index,
        .shooter = NO_KIND,
        .bounces = def->bounces,
        .pierce = def->pierce,
    };
}

void weapon_return_bullet(World *world, int player_index, int enemy_bullet) {
    const WeaponDef *def = ship_weapon(world, player_index, FALLBACK_WEAPON);
    const Vec2 back =
        vec2_negate(vec2_normalize(bullet_velocity(&world->enemy_bullets, enemy_bullet)));
    BulletInfo info = bullet_from(world, player_index, FALLBACK_WEAPON);
    info.damage = RETURNED_DAMAGE;
    bullets_add(&world->player_bullets, bullet_position(&world->enemy_bullets, enemy_bullet),
                vec2_scale(back, def->speed), def->radius, info);
}

// About once a second whatever the weapon's rate, which is every sixth shot of the blaster.
static bool shot_is_kinetic(const World *world, int index, const WeaponDef *def) {
    const int rate = ship_whole(world, index, STAT_SHOVING_SHOTS);
    return rate > 0 && world->players[index].shots_fired %
                               max_int(1, KINETIC_EVERY_TICKS / (def->reload * rate)) ==
                           0;
}

void weapon_shoot(World *world, Shooter shooter, float degrees) {
    const Player *player = &world->players[shooter.player];
    const WeaponDef *def = ship_weapon(world, shooter.player, shooter.weapon);
    const float spread = def->spread + def->heat_spread * player->heat;
    for (int pellet = 0; pellet < def->pellets; pellet++) {
        // Each pellet strays only within its own slice, so a volley always covers the cone.
        const float slice = (float)pellet + rng_float(&world->progress.rng, 0, 1);
        const Vec2 direction =
            angle_vector(degrees + spread * (slice / (float)def->pellets - 0.5f));
        if (def->type == SHOT_RAY) {
            rail_fire(world, shooter, direction);
        } else if (def->type != SHOT_BULLET) {
            projectile_add(world, shooter, direction);
        } else {
            const float stray = def->pellets > 1 ? PELLET_SPEED_SPREAD : 0;
            const float speed = def->speed * rng_float(&world->progress.rng, 1 - stray, 1 + stray);
            BulletInfo info = bullet_from(world, shooter.player, shooter.weapon);
            info.extra = shooter.extra;
            info.shoves = pellet == def->pellets / 2 && shot_is_kinetic(world, shooter.player, def);
            bullets_add(&world->player_bullets, shooter.from, vec2_scale(direction, speed),
                        def->radius, info);
        }
    }
}

// Rounding to whole ticks would lose a small gain on a fast weapon, so the fraction is spread over
// successive shots.
static int reload_ticks(const Player *player, const WeaponDef *def, float rate) {
    const float exact = (float)def->reload / rate;
    const float shot = (float)(player->shots_fired % 64);
    return max_int(1, floor_int(exact * (shot + 1)) - floor_int(exact * shot));
}

static void fire(World *world, int index) {
    Player *player = &world->players[index];
    const int weapon = max_int(player->weapons[player->hand], FALLBACK_WEAPON);
    const WeaponDef *def = ship_weapon(world, index, weapon);
    const Vec2 direction = angle_vector(player->aim);
    player->shots_fired++;
    player->since_shot = 0;
    player->reload = reload_ticks(player, def,
                                  ship_stat(world, index, STAT_FIRE_RATE) *
                                      (player->frenzy > 0 ? FRENZY_RATE : 1));
    emit_event(world,
               (Event){.type = EVENT_FIRE,
                       .position = vec2_add_scaled(player->body.shape.center, direction, MUZZLE),
                       .direction = direction,
                       .kind = weapon,
                       .player = index});
    // From the ship's centre, since its muzzle could be on the far side of a thin wall.
    weapon_shoot(world, (Shooter){index, weapon, .from = player->body.shape.center}, player->aim);
    cues_note_action(player);
    cue_at_ship(world, CUE_SHOT, index);
    if (player->shots_fired % max_int(1, BURST_TICKS / def->reload) == 0)
        cue_at_ship(world, CUE_BURST, index);
    if (player->dashing == 0)
        body_knock(world, ship_ref(index), vec2_scale(direction, -def->recoil));
    if (def->ammo > 0 && player->frenzy == 0 && count_down(&player->ammo[player->hand]))
        inventory_run_dry(world, index);
}

void weapon_update(World *world, int player_index) {
    Player *player = &world->players[player_index];
    const bool held = player->buttons & BUTTON_FIRE;
    count_down(&player->reload);
    player->since_shot = min_int(player->since_shot + 1, TICKS_PER_SECOND);
    player->heat = clamp_float(player->heat + (held ? HEAT_PER_TICK : -COOLING_PER_TICK), 0, 1);
    if (held && player->reload == 0)
        fire(world, player_index);
}
