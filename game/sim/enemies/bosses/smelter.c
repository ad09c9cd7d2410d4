// The foundry's furnace. It plods after its target, so it can be led under a crusher. Its door is
// armour, and opens on the fire within only while it pours or gasps for air.
#include "sim/enemies/bosses/attacks.h"

#define SLAG_RADIUS 42.0f
#define SLAG_CIRCLE (2.9f * TILE)
#define POUR_SWING 50.0f // degrees to each side

enum { MAW = 1, DOOR = 2 };
enum { POUR_CYCLE_TICKS = 110 };

static void roam(const AttackContext *context) {
    const bool near = context->target->distance < enemy_def(context->world, context->boss)->range;
    tactics_steer(context->world, context->boss,
                  near ? vec2(0, 0) : tactics_way(context->world, context->boss, context->target));
    tactics_face(context->world, context->boss, context->target->direction);
}

// A stream that lashes from side to side, in gouts with a way between them.
static void pour(const AttackContext *context) {
    attack_track(context, 0.3f);
    const float swing = angle_vector(360 * (float)context->tick / POUR_CYCLE_TICKS).x;
    const float lash = POUR_SWING * swing * attack_handedness(context);
    const bool in_gout = context->tick % 24 < by_difficulty(context->world, 10, 14, 18);
    Volley volley = {.count = 1,
                     .degrees = context->boss->facing + lash,
                     .speed = 3,
                     .style = BULLET_ORB,
                     .offset = attack_part(context, MAW)};
    if (in_gout && attack_every(context, 4))
        attack_fire(context, volley);
    if (in_gout && attack_every(context, 3) && context->boss->phase > 0) {
        volley.degrees = context->boss->facing - lash;
        volley.speed = 2.2f;
        volley.style = BULLET_ROUND;
        attack_fire(context, volley);
    }
}

// A circle of shells around the ship and then one in the middle: hold still, then get out.
static void throw_slag(const AttackContext *context) {
    const int count = by_difficulty(context->world, 4, 5, 6) + context->boss->phase;
    roam(context);
    if (context->tick % 80 == 30)
        attack_lob(context, context->target->position, SLAG_RADIUS, 75);
    if (!attack_every(context, 80))
        return;
    const float first = rng_float(&context->world->progress.rng, 0, 360);
    for (int i = 0; i < count; i++) {
        const Vec2 outward = angle_vector(first + 360 * (float)i / (float)count);
        attack_lob(context, vec2_add_scaled(context->target->position, outward, SLAG_CIRCLE),
                   SLAG_RADIUS, 62);
    }
}

static void spin_embers(const AttackContext *context) {
    roam(context);
    if (attack_every(context, by_difficulty(context->world, 14, 10, 8)))
        attack_ring(context,
                    (Volley){.count = by_difficulty(context->world, 4, 5, 6) + context->boss->phase,
                             .degrees = 1.3f * (float)context->tick * attack_handedness(context),
                             .speed = 2.1f},
                    0);
}

static void melt_down(const AttackContext *context) {
    spin_embers(context);
    if (attack_every(context, by_difficulty(context->world, 90, 60, 45)))
        attack_lob(context, context->target->position, SLAG_RADIUS, 75);
}

// Sparks fly from the flues, and then it stands open.
static void gasp(const AttackContext *context) {
    attack_track(context, 0.15f);
    if (context->tick == 0)
        attack_summon(context, by_difficulty(context->world, 3, 4, 6) + 2 * context->boss->phase,
                      2.5f * TILE);
}

static const Attack POUR = {.ticks = 2 * POUR_CYCLE_TICKS, .run = pour};
static const Attack SLAG = {.ticks = 150, .run = throw_slag};
static const Attack EMBERS = {.ticks = 190, .run = spin_embers};
static const Attack MELTDOWN = {.ticks = 240, .run = melt_down};
static const Attack GASP = {.ticks = 130, .run = gasp};

static const BossAttacks SMELTER = {{{&EMBERS, &POUR, &SLAG, &GASP},
                                     {&SLAG, &POUR, &EMBERS, &GASP},
                                     {&MELTDOWN, &POUR, &SLAG, &MELTDOWN, &GASP}},
                                    roam};

void smelter_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const Attack *attack = attacks_run(&SMELTER, world, enemy, target);
    const bool open = attack == &POUR || attack == &GASP;
    enemy->broken_parts = 1 << (open ? DOOR : MAW);
}
