// The yard's mind: an eye within a wheel of armour and bare nodes. Its wardens shield it while they
// can see it, and only the pillars of its hall stop its beams.
#include "sim/enemies/bosses/attacks.h"

#include "sim/enemies/hazard.h"

#define SWEEP_RADIUS 6.0f
#define PURGE_RADIUS 48.0f
#define GAZE_RADIUS 9.0f
#define WARDEN_CIRCLE (5 * TILE)

enum { FIRST_NODE = 1, NODE_COUNT = 3 };
enum { SWEEP_WARNING_TICKS = 60, SWEEP_TICKS = 300, GAZE_TICKS = 64, WARD_TICKS = 4 };

static void hold_still(const AttackContext *context) {
    tactics_halt(context->boss);
}

static void fire_from_nodes(const AttackContext *context, int period) {
    if (!attack_every(context, period))
        return;
    const Vec2 node = attack_part(context, FIRST_NODE + context->tick / period % NODE_COUNT);
    attack_fire(context, (Volley){.count = by_difficulty(context->world, 1, 3, 3),
                                  .degrees = attack_aim(context, node),
                                  .step = 15,
                                  .speed = 3.1f + 0.5f * (float)context->boss->phase,
                                  .style = BULLET_NEEDLE,
                                  .offset = node});
}

// Spirals that turn against each other and weave a lattice.
static void bloom(const AttackContext *context) {
    if (context->boss->phase >= by_difficulty(context->world, 2, 0, 0))
        fire_from_nodes(context, 70 - 14 * context->boss->phase);
    if (!attack_every(context, by_difficulty(context->world, 22, 16, 12)))
        return;
    const int petals = by_difficulty(context->world, 4, 5, 6) + context->boss->phase;
    const float turned = 0.75f * (float)context->tick + 40 * (float)context->boss->volley;
    attack_ring(context, (Volley){.count = petals, .degrees = turned, .speed = 2.2f}, 0);
    attack_ring(
        context,
        (Volley){.count = petals, .degrees = -turned, .speed = 1.7f, .style = BULLET_NEEDLE}, 0);
}

// Rings too tight to slip through, each with one door.
static void close_in(const AttackContext *context) {
    const int period = by_difficulty(context->world, 80, 62, 52) - 4 * context->boss->phase;
    if (context->boss->phase >= by_difficulty(context->world, BOSS_PHASES, 1, 0))
        fire_from_nodes(context, period);
    if (!attack_every(context, period))
        return;
    const float aside =
        rng_float(&context->world->progress.rng, 15, 32) * attack_sway(context, period);
    attack_ring(context,
                (Volley){.count = 56,
                         .degrees = attack_aim(context, vec2(0, 0)) + aside,
                         .speed = 1.9f,
                         .style = BULLET_ORB},
                by_difficulty(context->world, 8, 5, 4));
}

// Spokes that turn like a lighthouse's: keep pace with them, dash through, or hide.
static void sweep(const AttackContext *context) {
    const int spokes = by_difficulty(context->world, 2, 3, 4) + context->boss->phase;
    for (int i = 0; context->tick == 0 && i < spokes; i++)
        hazard_beam(
            context->world, context->boss,
            (Hazard){.radius = SWEEP_RADIUS,
                     .warning = SWEEP_WARNING_TICKS,
                     .active = SWEEP_TICKS - SWEEP_WARNING_TICKS,
                     .degrees =
                         attack_aim(context, vec2(0, 0)) + 360 * ((float)i + 0.5f) / (float)spokes,
                     .spin = scaled(context->world, 0.36f, 75, 120) * attack_handedness(context)});
    fire_from_nodes(context, 80 - 20 * context->boss->phase);
    if (context->boss->phase == BOSS_PHASES - 1 &&
        attack_every(context, by_difficulty(context->world, 100, 60, 45)))
        attack_ring(context, (Volley){.count = 20, .degrees = (float)context->tick, .speed = 1.8f},
                    0);
}

static void gaze(const AttackContext *context) {
    if (attack_every(context, GAZE_TICKS) && context->boss->timer >= GAZE_TICKS)
        hazard_beam(context->world, context->boss,
                    (Hazard){.radius = GAZE_RADIUS,
                             .warning = 42,
                             .active = 20,
                             .degrees = attack_aim(context, vec2(0, 0))});
    fire_from_nodes(context, 36 - 6 * context->boss->phase);
}

static void call_wardens(const AttackContext *context) {
    if (context->tick == 0)
        attack_summon(context, by_difficulty(context->world, 1, 1, 2) + context->boss->phase,
                      WARDEN_CIRCLE);
}

static void purge(const AttackContext *context) {
    bloom(context);
    if (attack_every(context, by_difficulty(context->world, 100, 70, 50)))
        attack_lob(context, tactics_lead(context->target, 20), PURGE_RADIUS, 66);
}

static const Attack BLOOM = {240, bloom, hold_still, 0};
static const Attack CLOSE_IN = {220, close_in, hold_still, 0};
static const Attack SWEEP = {SWEEP_TICKS, sweep, hold_still, 0};
static const Attack GAZE = {3 * GAZE_TICKS, gaze, hold_still, 0};
static const Attack WARDENS = {10, call_wardens, hold_still, 0};
static const Attack PURGE = {300, purge, hold_still, 0};

static const BossAttacks OVERSEER = {{{&GAZE, &BLOOM, &WARDENS, &CLOSE_IN, &SWEEP},
                                      {&WARDENS, &SWEEP, &BLOOM, &GAZE, &CLOSE_IN},
                                      {&WARDENS, &PURGE, &GAZE, &CLOSE_IN, &SWEEP, &PURGE}},
                                     hold_still};

static void take_ward(const World *world, Enemy *boss) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *warden = &world->enemies.items[i];
        if (enemy_is_present(warden) && enemy_can_act(warden) &&
            world_enemy(world, warden->parent) == boss &&
            world_line_is_clear(world, BLOCKS_SIGHT, warden->body.shape.center,
                                boss->body.shape.center)) {
            boss->warded = WARD_TICKS;
            boss->warden = enemy_handle(world, warden);
            return;
        }
    }
}

void overseer_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const float way = enemy->phase % 2 ? -1.0f : 1.0f, haste = 1 + 0.4f * (float)enemy->phase;
    enemy->facing = angle_wrap(enemy->facing + enemy_def(world, enemy)->turn * haste * way);
    take_ward(world, enemy);
    attacks_run(&OVERSEER, world, enemy, target);
}
