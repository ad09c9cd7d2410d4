// The yard's mind: an eye within a wheel of armour and bare nodes. Its wardens shield it while they
// can see it, and only the pillars of its hall stop its beams.
#include "sim/bosses/repertoire.h"

#include "sim/hazard.h"

#define SWEEP_RADIUS 6.0f
#define PURGE_RADIUS 48.0f
#define GAZE_RADIUS 9.0f
#define WARDEN_CIRCLE (5 * TILE)

enum { FIRST_NODE = 1, NODE_COUNT = 3 };
enum { SWEEP_WARNING_TICKS = 60, SWEEP_TICKS = 300, GAZE_TICKS = 64, WARD_TICKS = 4 };

static void hold_still(const Beat *beat) {
    tactics_halt(beat->boss);
}

static void fire_from_nodes(const Beat *beat, int period) {
    if (!beat_every(beat, period))
        return;
    const Vec2 node = beat_part(beat, FIRST_NODE + beat->tick / period % NODE_COUNT);
    beat_fire(beat, (Volley){.count = by_difficulty(beat->world, 1, 3, 3),
                             .degrees = beat_aim(beat, node),
                             .step = 15,
                             .speed = 3.1f + 0.5f * (float)beat->boss->phase,
                             .style = BULLET_NEEDLE,
                             .offset = node});
}

// Spirals that turn against each other and weave a lattice.
static void bloom(const Beat *beat) {
    if (beat->boss->phase >= by_difficulty(beat->world, 2, 0, 0))
        fire_from_nodes(beat, 70 - 14 * beat->boss->phase);
    if (!beat_every(beat, by_difficulty(beat->world, 22, 16, 12)))
        return;
    const int petals = by_difficulty(beat->world, 4, 5, 6) + beat->boss->phase;
    const float turned = 0.75f * (float)beat->tick + 40 * (float)beat->boss->volley;
    beat_ring(beat, (Volley){.count = petals, .degrees = turned, .speed = 2.2f}, 0);
    beat_ring(beat,
              (Volley){.count = petals, .degrees = -turned, .speed = 1.7f, .style = BULLET_NEEDLE},
              0);
}

// Rings too tight to slip through, each with one door.
static void close_in(const Beat *beat) {
    const int period = by_difficulty(beat->world, 80, 62, 52) - 4 * beat->boss->phase;
    if (beat->boss->phase >= by_difficulty(beat->world, BOSS_PHASES, 1, 0))
        fire_from_nodes(beat, period);
    if (!beat_every(beat, period))
        return;
    const float aside = rng_float(&beat->world->progress.rng, 15, 32) * beat_sway(beat, period);
    beat_ring(beat,
              (Volley){.count = 56,
                       .degrees = beat_aim(beat, vec2(0, 0)) + aside,
                       .speed = 1.9f,
                       .style = BULLET_ORB},
              by_difficulty(beat->world, 8, 5, 4));
}

// Spokes that turn like a lighthouse's: keep pace with them, dash through, or hide.
static void sweep(const Beat *beat) {
    const int spokes = by_difficulty(beat->world, 2, 3, 4) + beat->boss->phase;
    for (int i = 0; beat->tick == 0 && i < spokes; i++)
        hazard_beam(beat->world, beat->boss,
                    (Hazard){.radius = SWEEP_RADIUS,
                             .warning = SWEEP_WARNING_TICKS,
                             .active = SWEEP_TICKS - SWEEP_WARNING_TICKS,
                             .degrees = beat_aim(beat, vec2(0, 0)) +
                                        360 * ((float)i + 0.5f) / (float)spokes,
                             .spin = scaled(beat->world, 0.36f, 75, 120) * beat_handedness(beat)});
    fire_from_nodes(beat, 80 - 20 * beat->boss->phase);
    if (beat->boss->phase == BOSS_PHASES - 1 &&
        beat_every(beat, by_difficulty(beat->world, 100, 60, 45)))
        beat_ring(beat, (Volley){.count = 20, .degrees = (float)beat->tick, .speed = 1.8f}, 0);
}

static void gaze(const Beat *beat) {
    if (beat_every(beat, GAZE_TICKS) && beat->boss->timer >= GAZE_TICKS)
        hazard_beam(beat->world, beat->boss,
                    (Hazard){.radius = GAZE_RADIUS,
                             .warning = 42,
                             .active = 20,
                             .degrees = beat_aim(beat, vec2(0, 0))});
    fire_from_nodes(beat, 36 - 6 * beat->boss->phase);
}

static void call_wardens(const Beat *beat) {
    if (beat->tick == 0)
        beat_summon(beat, by_difficulty(beat->world, 1, 1, 2) + beat->boss->phase, WARDEN_CIRCLE);
}

static void purge(const Beat *beat) {
    bloom(beat);
    if (beat_every(beat, by_difficulty(beat->world, 100, 70, 50)))
        beat_lob(beat, tactics_lead(beat->target, 20), PURGE_RADIUS, 66);
}

static const Attack BLOOM = {240, bloom, hold_still, 0};
static const Attack CLOSE_IN = {220, close_in, hold_still, 0};
static const Attack SWEEP = {SWEEP_TICKS, sweep, hold_still, 0};
static const Attack GAZE = {3 * GAZE_TICKS, gaze, hold_still, 0};
static const Attack WARDENS = {10, call_wardens, hold_still, 0};
static const Attack PURGE = {300, purge, hold_still, 0};

static const Repertoire OVERSEER = {{{&GAZE, &BLOOM, &WARDENS, &CLOSE_IN, &SWEEP},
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

void overseer_think(World *world, Enemy *enemy, const Target *target) {
    const float way = enemy->phase % 2 ? -1.0f : 1.0f, haste = 1 + 0.4f * (float)enemy->phase;
    enemy->facing = angle_wrap(enemy->facing + enemy_def(world, enemy)->turn * haste * way);
    take_ward(world, enemy);
    repertoire_perform(&OVERSEER, world, enemy, target);
}
