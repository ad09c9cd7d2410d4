// The foundry's boss, a furnace. It follows its target slowly, so it can be led under a crusher.
// Its door is armour, and opens to expose the weak point only during POUR and VENT.
#include "sim/enemies/bosses/attacks.h"

#define SLAG_RADIUS 42.0f
#define SLAG_CIRCLE (2.9f * TILE)
#define POUR_SWING 50.0f // degrees to each side

enum { MAW = 1, DOOR = 2 };
enum { POUR_CYCLE_TICKS = 110 };

static void roam(const BossFight *fight) {
    const bool near = fight->target->distance < enemy_def(fight->world, fight->boss)->range;
    tactics_steer(fight->world, fight->boss,
                  near ? vec2(0, 0)
                       : tactics_path_direction(fight->world, fight->boss, fight->target));
    tactics_face(fight->world, fight->boss, fight->target->direction);
}

// A stream that swings from side to side, in bursts with gaps between them.
static void pour(const BossFight *fight) {
    boss_track_target(fight, 0.3f);
    const float swing = angle_vector(360 * (float)fight->tick / POUR_CYCLE_TICKS).x;
    const float swing_degrees = POUR_SWING * swing * spin_direction(fight);
    const bool in_burst = fight->tick % 24 < by_difficulty(fight->world, 10, 14, 18);
    Volley volley = {.count = 1,
                     .degrees = fight->boss->facing + swing_degrees,
                     .speed = 3,
                     .style = BULLET_ORB,
                     .offset = boss_part_offset(fight, MAW)};
    if (in_burst && every_ticks(fight, 4))
        boss_fire(fight, volley);
    if (in_burst && every_ticks(fight, 3) && fight->boss->phase > 0) {
        volley.degrees = fight->boss->facing - swing_degrees;
        volley.speed = 2.2f;
        volley.style = BULLET_ROUND;
        boss_fire(fight, volley);
    }
}

// A circle of shells around the ship and then one in the middle: hold still, then get out.
static void throw_slag(const BossFight *fight) {
    const int count = by_difficulty(fight->world, 4, 5, 6) + fight->boss->phase;
    roam(fight);
    if (fight->tick % 80 == 30)
        boss_lob(fight, fight->target->position, SLAG_RADIUS, 75);
    if (!every_ticks(fight, 80))
        return;
    const float first = rng_float(&fight->world->progress.rng, 0, 360);
    for (int i = 0; i < count; i++) {
        const Vec2 outward = angle_vector(first + 360 * (float)i / (float)count);
        boss_lob(fight, vec2_add_scaled(fight->target->position, outward, SLAG_CIRCLE), SLAG_RADIUS,
                 62);
    }
}

static void spin_embers(const BossFight *fight) {
    roam(fight);
    if (every_ticks(fight, by_difficulty(fight->world, 14, 10, 8)))
        boss_fire_ring(fight,
                       (Volley){.count = by_difficulty(fight->world, 4, 5, 6) + fight->boss->phase,
                                .degrees = 1.3f * (float)fight->tick * spin_direction(fight),
                                .speed = 2.1f},
                       0);
}

static void melt_down(const BossFight *fight) {
    spin_embers(fight);
    if (every_ticks(fight, by_difficulty(fight->world, 90, 60, 45)))
        boss_lob(fight, fight->target->position, SLAG_RADIUS, 75);
}

// Summons minions, and then stands with its door open.
static void vent(const BossFight *fight) {
    boss_track_target(fight, 0.15f);
    if (fight->tick == 0)
        boss_summon(fight, by_difficulty(fight->world, 3, 4, 6) + 2 * fight->boss->phase,
                    2.5f * TILE);
}

static const Attack POUR = {.ticks = 2 * POUR_CYCLE_TICKS, .run = pour};
static const Attack SLAG = {.ticks = 150, .run = throw_slag};
static const Attack EMBERS = {.ticks = 190, .run = spin_embers};
static const Attack MELTDOWN = {.ticks = 240, .run = melt_down};
static const Attack VENT = {.ticks = 130, .run = vent};

static const BossAttacks SMELTER = {{{&EMBERS, &POUR, &SLAG, &VENT},
                                     {&SLAG, &POUR, &EMBERS, &VENT},
                                     {&MELTDOWN, &POUR, &SLAG, &MELTDOWN, &VENT}},
                                    roam};

void smelter_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const Attack *attack = boss_run_attacks(&SMELTER, world, enemy, target);
    const bool open = attack == &POUR || attack == &VENT;
    enemy->broken_parts = 1 << (open ? DOOR : MAW);
}
