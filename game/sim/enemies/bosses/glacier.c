// The boss of the cryo vaults. A wall of ice always faces its target, so the player must bounce
// shots off a mirror or wait until it sheds the ice. Its own needles bounce off the mirrors too.
#include "sim/enemies/bosses/attacks.h"
#include "sim/enemies/hazard.h"

#define LANCE_RADIUS 5.0f
#define LANCE_SPREAD 24.0f // degrees between beams

enum { FIRST_ICE = 2, ICE_COUNT = 5 };
enum { SHED_EVERY_TICKS = 14, BARE_TICKS = 330, REGROW_EVERY_TICKS = 8, LANCE_TICKS = 70 };

static void roam(const BossFight *fight) {
    tactics_keep_range(fight->world, fight->boss, fight->target, 1);
    tactics_face(fight->world, fight->boss, fight->target->direction);
}

// Each fan is fired at three speeds, so that it stretches as it flies.
static void throw_icicles(const BossFight *fight) {
    roam(fight);
    if (!every_ticks(fight, by_difficulty(fight->world, 60, 44, 36)))
        return;
    for (int i = 0; i < 3; i++)
        boss_fire(fight,
                  (Volley){.count = by_difficulty(fight->world, 3, 3, 5) + 2 * fight->boss->phase,
                           .degrees = boss_aim_from(fight, vec2(0, 0)),
                           .step = 19,
                           .speed = 3 + 0.45f * (float)i,
                           .style = BULLET_NEEDLE});
}

// Six-pointed flakes that keep their shape as they grow.
static void snow(const BossFight *fight) {
    const int period = by_difficulty(fight->world, 70, 52, 42) - 5 * fight->boss->phase;
    boss_track_target(fight, 1);
    if (!every_ticks(fight, period))
        return;
    const float degrees =
        boss_aim_from(fight, vec2(0, 0)) + 15 + 15 * alternating_sign(fight, period);
    for (int i = -2; i <= 2; i++)
        boss_fire_ring(fight,
                       (Volley){.count = 6,
                                .degrees = degrees + 7 * (float)i,
                                .speed = 2.4f - 0.25f * fabsf((float)i),
                                .style = i == 0 ? BULLET_ORB : BULLET_ROUND},
                       0);
}

// Fans of beams. It stands still to aim them, which leaves its flanks open.
static void fire_lances(const BossFight *fight) {
    tactics_halt(fight->boss);
    if (!every_ticks(fight, LANCE_TICKS) || fight->boss->timer < LANCE_TICKS)
        return;
    const int side = by_difficulty(fight->world, 0, 1, 1) + fight->boss->phase;
    for (int i = -side; i <= side; i++)
        hazard_beam(
            fight->world, fight->boss,
            (Hazard){.radius = LANCE_RADIUS,
                     .warning = 48,
                     .active = 18,
                     .degrees = boss_aim_from(fight, vec2(0, 0)) + LANCE_SPREAD * (float)i});
    if (fight->boss->phase >= by_difficulty(fight->world, BOSS_PHASES, 1, 0))
        boss_fire_ring(fight, (Volley){.count = 14, .degrees = (float)fight->tick, .speed = 1.6f},
                       0);
}

// Fires off its ice slab by slab, and then spins unprotected until the ice grows back.
static void shed_ice(const BossFight *fight) {
    Enemy *boss = fight->boss;
    const int slab = fight->tick / SHED_EVERY_TICKS;
    tactics_halt(boss);
    if (slab < ICE_COUNT && every_ticks(fight, SHED_EVERY_TICKS)) {
        const Vec2 offset = boss_part_offset(fight, FIRST_ICE + slab);
        boss->broken_parts |= 1 << (FIRST_ICE + slab);
        boss_fire(fight, (Volley){.count = by_difficulty(fight->world, 4, 6, 8) + boss->phase,
                                  .degrees = angle_of(offset),
                                  .step = 15,
                                  .speed = 2.5f,
                                  .style = BULLET_NEEDLE,
                                  .offset = offset});
    }
    if (slab < ICE_COUNT)
        return;
    boss->facing = angle_wrap(boss->facing + 1.2f * spin_direction(fight));
    if (boss->phase > 0 && every_ticks(fight, by_difficulty(fight->world, 26, 18, 13)))
        boss_fire_ring(
            fight, (Volley){.count = 3 * boss->phase, .degrees = boss->facing, .speed = 1.9f}, 0);
}

static const Attack ICICLES = {.ticks = 170, .run = throw_icicles};
static const Attack SNOW = {.ticks = 150, .run = snow};
static const Attack LANCES = {.ticks = 3 * LANCE_TICKS, .run = fire_lances};
static const Attack SHED = {.ticks = BARE_TICKS, .run = shed_ice};

static const BossAttacks GLACIER = {{{&ICICLES, &SNOW, &SHED, &LANCES},
                                     {&LANCES, &ICICLES, &SHED, &SNOW},
                                     {&SNOW, &LANCES, &SHED, &ICICLES}},
                                    roam};

// A slab does not grow back within a ship's graze ring.
static bool is_in_the_way(const World *world, const Enemy *boss, int part) {
    if (part >= enemy_def(world, boss)->part_count)
        return false;
    const Shape slab = enemy_part_shape(world, boss, part);
    for (HitboxCursor at = {0}; group_next(world, GROUP_GRAZE, &at);)
        if (shape_collide(&slab, &at.hitbox.shape, &(Contact){0}))
            return true;
    return false;
}

void glacier_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const Attack *attack = boss_run_attacks(&GLACIER, world, enemy, target);
    const int part = FIRST_ICE + world->progress.tick / REGROW_EVERY_TICKS % ICE_COUNT;
    if ((attack != &SHED || enemy->state == ENEMY_WINDUP) && !is_in_the_way(world, enemy, part))
        enemy->broken_parts &= ~(1 << part);
}
