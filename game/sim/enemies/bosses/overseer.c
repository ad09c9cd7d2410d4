// The final boss: an eye inside a rotating wheel of armour and weak nodes. Its wardens shield it
// while they can see it, and only the pillars of its hall stop its beams.
#include "sim/enemies/bosses/attacks.h"
#include "sim/enemies/hazard.h"

#define SWEEP_RADIUS 6.0f
#define SHELL_RADIUS 48.0f
#define BEAM_RADIUS 9.0f
#define WARDEN_CIRCLE (5 * TILE)

enum { FIRST_NODE = 1, NODE_COUNT = 3 };
enum { SWEEP_WARNING_TICKS = 60, SWEEP_TICKS = 300, BEAM_TICKS = 64 };

static void hold_still(const BossFight *fight) {
    tactics_halt(fight->boss);
}

static void fire_from_nodes(const BossFight *fight, int period) {
    if (!every_ticks(fight, period))
        return;
    const Vec2 node = boss_part_offset(fight, FIRST_NODE + fight->tick / period % NODE_COUNT);
    boss_fire(fight, (Volley){.count = by_difficulty(fight->world, 1, 3, 3),
                              .degrees = boss_aim_from(fight, node),
                              .step = 15,
                              .speed = 3.1f + 0.5f * (float)fight->boss->phase,
                              .style = BULLET_NEEDLE,
                              .offset = node});
}

// Two sets of spirals that turn in opposite directions.
static void fire_spirals(const BossFight *fight) {
    if (fight->boss->phase >= by_difficulty(fight->world, 2, 0, 0))
        fire_from_nodes(fight, 70 - 14 * fight->boss->phase);
    if (!every_ticks(fight, by_difficulty(fight->world, 22, 16, 12)))
        return;
    const int arms = by_difficulty(fight->world, 4, 5, 6) + fight->boss->phase;
    const float turned = 0.75f * (float)fight->tick + 40 * (float)fight->boss->volley;
    boss_fire_ring(fight, (Volley){.count = arms, .degrees = turned, .speed = 2.2f}, 0);
    boss_fire_ring(
        fight, (Volley){.count = arms, .degrees = -turned, .speed = 1.7f, .style = BULLET_NEEDLE},
        0);
}

// Rings too dense to slip through, each with one gap.
static void fire_gapped_rings(const BossFight *fight) {
    const int period = by_difficulty(fight->world, 80, 62, 52) - 4 * fight->boss->phase;
    if (fight->boss->phase >= by_difficulty(fight->world, BOSS_PHASES, 1, 0))
        fire_from_nodes(fight, period);
    if (!every_ticks(fight, period))
        return;
    const float aside =
        rng_float(&fight->world->progress.rng, 15, 32) * alternating_sign(fight, period);
    boss_fire_ring(fight,
                   (Volley){.count = 56,
                            .degrees = boss_aim_from(fight, vec2(0, 0)) + aside,
                            .speed = 1.9f,
                            .style = BULLET_ORB},
                   by_difficulty(fight->world, 8, 5, 4));
}

// Rotating beams. The ship must move with them, dash through or take cover.
static void sweep(const BossFight *fight) {
    const int spokes = by_difficulty(fight->world, 2, 3, 4) + fight->boss->phase;
    for (int i = 0; fight->tick == 0 && i < spokes; i++)
        hazard_beam(fight->world, fight->boss,
                    (Hazard){.radius = SWEEP_RADIUS,
                             .warning = SWEEP_WARNING_TICKS,
                             .active = SWEEP_TICKS - SWEEP_WARNING_TICKS,
                             .degrees = boss_aim_from(fight, vec2(0, 0)) +
                                        360 * ((float)i + 0.5f) / (float)spokes,
                             .spin = scaled_by_difficulty(fight->world, 0.36f, 75, 120) *
                                     spin_direction(fight)});
    fire_from_nodes(fight, 80 - 20 * fight->boss->phase);
    if (fight->boss->phase == BOSS_PHASES - 1 &&
        every_ticks(fight, by_difficulty(fight->world, 100, 60, 45)))
        boss_fire_ring(fight, (Volley){.count = 20, .degrees = (float)fight->tick, .speed = 1.8f},
                       0);
}

static void fire_aimed_beams(const BossFight *fight) {
    if (every_ticks(fight, BEAM_TICKS) && fight->boss->timer >= BEAM_TICKS)
        hazard_beam(fight->world, fight->boss,
                    (Hazard){.radius = BEAM_RADIUS,
                             .warning = 42,
                             .active = 20,
                             .degrees = boss_aim_from(fight, vec2(0, 0))});
    fire_from_nodes(fight, 36 - 6 * fight->boss->phase);
}

static void call_wardens(const BossFight *fight) {
    if (fight->tick == 0)
        boss_summon(fight, by_difficulty(fight->world, 1, 1, 2) + fight->boss->phase,
                    WARDEN_CIRCLE);
}

static void fire_spirals_and_shells(const BossFight *fight) {
    fire_spirals(fight);
    if (every_ticks(fight, by_difficulty(fight->world, 100, 70, 50)))
        boss_lob(fight, tactics_lead(fight->target, 20), SHELL_RADIUS, 66);
}

static const Attack SPIRALS = {240, fire_spirals, hold_still, 0};
static const Attack RINGS = {220, fire_gapped_rings, hold_still, 0};
static const Attack SWEEP = {SWEEP_TICKS, sweep, hold_still, 0};
static const Attack BEAMS = {3 * BEAM_TICKS, fire_aimed_beams, hold_still, 0};
static const Attack WARDENS = {10, call_wardens, hold_still, 0};
static const Attack BARRAGE = {300, fire_spirals_and_shells, hold_still, 0};

static const BossAttacks OVERSEER = {{{&BEAMS, &SPIRALS, &WARDENS, &RINGS, &SWEEP},
                                      {&WARDENS, &SWEEP, &SPIRALS, &BEAMS, &RINGS},
                                      {&WARDENS, &BARRAGE, &BEAMS, &RINGS, &SWEEP, &BARRAGE}},
                                     hold_still};

void overseer_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const float way = enemy->phase % 2 ? -1.0f : 1.0f, haste = 1 + 0.4f * (float)enemy->phase;
    enemy->facing = angle_wrap(enemy->facing + enemy_def(world, enemy)->turn * haste * way);
    boss_run_attacks(&OVERSEER, world, enemy, target);
}
