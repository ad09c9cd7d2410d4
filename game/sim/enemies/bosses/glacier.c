// The keeper of the cryo vaults. A wall of ice always faces its target, so shots have to come off a
// mirror or wait until it throws the ice away. Its own needles come off the mirrors too.
#include "sim/enemies/bosses/attacks.h"

#include "sim/enemies/hazard.h"

#define LANCE_RADIUS 5.0f
#define LANCE_SPREAD 24.0f // degrees between beams

enum { FIRST_ICE = 2, ICE_COUNT = 5 };
enum { CALVE_EVERY_TICKS = 14, BARE_TICKS = 330, REGROW_EVERY_TICKS = 8, LANCE_TICKS = 70 };

static void roam(const AttackContext *context) {
    tactics_keep_range(context->world, context->boss, context->target, 1);
    tactics_face(context->world, context->boss, context->target->direction);
}

// Each fan is a spear of three speeds, so that it stretches as it flies.
static void throw_icicles(const AttackContext *context) {
    roam(context);
    if (!attack_every(context, by_difficulty(context->world, 60, 44, 36)))
        return;
    for (int i = 0; i < 3; i++)
        attack_fire(context, (Volley){.count = by_difficulty(context->world, 3, 3, 5) +
                                               2 * context->boss->phase,
                                      .degrees = attack_aim(context, vec2(0, 0)),
                                      .step = 19,
                                      .speed = 3 + 0.45f * (float)i,
                                      .style = BULLET_NEEDLE});
}

// Six-pointed flakes that keep their shape as they grow.
static void snow(const AttackContext *context) {
    const int period = by_difficulty(context->world, 70, 52, 42) - 5 * context->boss->phase;
    attack_track(context, 1);
    if (!attack_every(context, period))
        return;
    const float degrees = attack_aim(context, vec2(0, 0)) + 15 + 15 * attack_sway(context, period);
    for (int i = -2; i <= 2; i++)
        attack_ring(context,
                    (Volley){.count = 6,
                             .degrees = degrees + 7 * (float)i,
                             .speed = 2.4f - 0.25f * fabsf((float)i),
                             .style = i == 0 ? BULLET_ORB : BULLET_ROUND},
                    0);
}

// Fans of beams. It stands still to aim them, which leaves its flanks open.
static void fire_lances(const AttackContext *context) {
    tactics_halt(context->boss);
    if (!attack_every(context, LANCE_TICKS) || context->boss->timer < LANCE_TICKS)
        return;
    const int side = by_difficulty(context->world, 0, 1, 1) + context->boss->phase;
    for (int i = -side; i <= side; i++)
        hazard_beam(context->world, context->boss,
                    (Hazard){.radius = LANCE_RADIUS,
                             .warning = 48,
                             .active = 18,
                             .degrees = attack_aim(context, vec2(0, 0)) + LANCE_SPREAD * (float)i});
    if (context->boss->phase >= by_difficulty(context->world, BOSS_PHASES, 1, 0))
        attack_ring(context, (Volley){.count = 14, .degrees = (float)context->tick, .speed = 1.6f},
                    0);
}

// It bursts its ice slab by slab, and turns bare until that has grown back.
static void calve(const AttackContext *context) {
    Enemy *boss = context->boss;
    const int slab = context->tick / CALVE_EVERY_TICKS;
    tactics_halt(boss);
    if (slab < ICE_COUNT && attack_every(context, CALVE_EVERY_TICKS)) {
        const Vec2 offset = attack_part(context, FIRST_ICE + slab);
        boss->broken_parts |= 1 << (FIRST_ICE + slab);
        attack_fire(context, (Volley){.count = by_difficulty(context->world, 4, 6, 8) + boss->phase,
                                      .degrees = angle_of(offset),
                                      .step = 15,
                                      .speed = 2.5f,
                                      .style = BULLET_NEEDLE,
                                      .offset = offset});
    }
    if (slab < ICE_COUNT)
        return;
    boss->facing = angle_wrap(boss->facing + 1.2f * attack_handedness(context));
    if (boss->phase > 0 && attack_every(context, by_difficulty(context->world, 26, 18, 13)))
        attack_ring(context,
                    (Volley){.count = 3 * boss->phase, .degrees = boss->facing, .speed = 1.9f}, 0);
}

static const Attack ICICLES = {.ticks = 170, .run = throw_icicles};
static const Attack SNOW = {.ticks = 150, .run = snow};
static const Attack LANCES = {.ticks = 3 * LANCE_TICKS, .run = fire_lances};
static const Attack CALVE = {.ticks = BARE_TICKS, .run = calve};

static const BossAttacks GLACIER = {{{&ICICLES, &SNOW, &CALVE, &LANCES},
                                     {&LANCES, &ICICLES, &CALVE, &SNOW},
                                     {&SNOW, &LANCES, &CALVE, &ICICLES}},
                                    roam};

// A slab does not grow back onto a ship.
static bool is_in_the_way(const World *world, const Enemy *boss, int part) {
    if (part >= enemy_def(world, boss)->part_count)
        return false;
    const Shape slab = enemy_part_shape(world, boss, part);
    const int nearest = world_nearest_player(world, slab.center);
    return vec2_distance(world->players[nearest].body.shape.center, slab.center) <
           slab.half.x + TILE;
}

void glacier_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const Attack *attack = attacks_run(&GLACIER, world, enemy, target);
    const int part = FIRST_ICE + world->progress.tick / REGROW_EVERY_TICKS % ICE_COUNT;
    if ((attack != &CALVE || enemy->state == ENEMY_WINDUP) && !is_in_the_way(world, enemy, part))
        enemy->broken_parts &= ~(1 << part);
}
