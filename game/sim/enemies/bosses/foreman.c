// The dock's crane: claws in front, its engine behind. It rushes, and a wall at the end of a rush
// stuns it with the engine bare.
#include "sim/enemies/bosses/attacks.h"

#include "sim/state/emit.h"

#define RUSH_LENGTH (20 * TILE)
#define GLANCING 0.7f // a wall that leaves it this share of its speed is only scraped
#define CRASH_DAMAGE 14.0f
#define CRASH_REBOUND 3.5f
#define CARGO_RADIUS 46.0f

enum { LEFT_CLAW = 1, RIGHT_CLAW = 2 };
enum { COMMITTED_TICKS = 26, RUSH_TICKS = 100 }; // it no longer turns at the end of the wind-up

static void roam(const AttackContext *context) {
    tactics_keep_range(context->world, context->boss, context->target, 0.4f);
    tactics_face(context->world, context->boss, context->target->direction);
}

// Fans from each claw in turn.
static void fire_rivets(const AttackContext *context) {
    const int period = by_difficulty(context->world, 36, 28, 22) - 3 * context->boss->phase;
    attack_track(context, 0.6f);
    if (!attack_every(context, period))
        return;
    const Vec2 claw =
        attack_part(context, attack_sway(context, period) > 0 ? LEFT_CLAW : RIGHT_CLAW);
    attack_fire(context,
                (Volley){.count = by_difficulty(context->world, 3, 3, 5) + 2 * context->boss->phase,
                         .degrees = attack_aim(context, claw),
                         .step = 16,
                         .speed = 2.8f,
                         .offset = claw});
}

// Rings, each with its bullets in the gaps of the last.
static void stamp(const AttackContext *context) {
    const int count = by_difficulty(context->world, 14, 20, 26) + 2 * context->boss->phase;
    tactics_halt(context->boss);
    if (attack_every(context, 34))
        attack_ring(context,
                    (Volley){.count = count,
                             .degrees = context->boss->facing +
                                        attack_sway(context, 34) * 90 / (float)count,
                             .speed = 2.1f,
                             .style = attack_sway(context, 34) > 0 ? BULLET_ORB : BULLET_ROUND},
                    0);
}

static void drop_cargo(const AttackContext *context) {
    roam(context);
    if (context->tick == 0)
        attack_summon(context, by_difficulty(context->world, 1, 2, 3) + context->boss->phase / 2,
                      3 * TILE);
    if (attack_every(context, by_difficulty(context->world, 40, 26, 20)))
        attack_lob(context, tactics_lead(context->target, 18), CARGO_RADIUS, 66);
}

static void line_up(const AttackContext *context) {
    Enemy *boss = context->boss;
    attack_track(context, boss->timer > COMMITTED_TICKS ? 2 : 0);
    boss->telegraph = TELEGRAPH_RUSH;
    boss->mark = vec2_add_scaled(boss->body.shape.center, angle_vector(boss->facing), RUSH_LENGTH);
}

static void crash(const AttackContext *context) {
    World *world = context->world;
    Enemy *boss = context->boss;
    const Vec2 back = vec2_negate(angle_vector(boss->facing));
    const Vec2 point = contact_point(&boss->body.shape, back);
    const int baiter = world_nearest_player(world, point);
    if (boss->phase >= by_difficulty(world, 2, 1, 0))
        attack_ring(context, (Volley){.count = 18, .degrees = boss->facing, .speed = 2}, 0);
    boss->body.velocity = vec2_scale(back, CRASH_REBOUND);
    enemy_stun(world, boss, by_difficulty(world, 200, 150, 110));
    emit_event(world, (Event){.type = EVENT_SLAM,
                              .position = point,
                              .direction = back,
                              .amount = 2 * CRASH_DAMAGE,
                              .kind = NO_KIND,
                              .player = baiter});
    enemy_damage(world, boss, 0,
                 (Damage){CAUSE_SLAM, CRASH_DAMAGE, baiter, point, vec2_negate(back)});
}

static void rush(const AttackContext *context) {
    Enemy *boss = context->boss;
    const Vec2 ahead = angle_vector(boss->facing);
    const float speed =
        scaled_shot_speed(context->world, enemy_def(context->world, boss)->shot_speed);
    if (context->tick > 0 && vec2_dot(boss->body.velocity, ahead) < speed * GLANCING) {
        crash(context);
        return;
    }
    boss->body.velocity = vec2_scale(ahead, speed);
    // In the last phase its wake spreads to both sides.
    if (boss->phase == BOSS_PHASES - 1 &&
        attack_every(context, by_difficulty(context->world, 14, 9, 6)))
        attack_fire(
            context,
            (Volley){.count = 2, .degrees = boss->facing + 180, .step = 170, .speed = 1.3f});
}

static const Attack RIVETS = {.ticks = 130, .run = fire_rivets};
static const Attack STAMP = {.ticks = 110, .run = stamp};
static const Attack CARGO = {.ticks = 130, .run = drop_cargo};
static const Attack RUSH = {RUSH_TICKS, rush, line_up, .extra_windup = 30};

static const BossAttacks FOREMAN = {{{&RIVETS, &RUSH, &STAMP, &RUSH},
                                     {&CARGO, &RIVETS, &RUSH, &STAMP, &RUSH},
                                     {&RUSH, &STAMP, &CARGO, &RUSH, &RIVETS}},
                                    roam};

void foreman_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    attacks_run(&FOREMAN, world, enemy, target);
}
