// The dock's boss, a crane with armoured claws in front and a weak engine behind. If its rush ends
// at a wall, it is stunned with the engine exposed.
#include "sim/enemies/bosses/attacks.h"
#include "sim/state/emit.h"

#define RUSH_LENGTH (20 * TILE)
#define GLANCING 0.7f // it crashes when a wall cuts its speed below this share
#define CRASH_DAMAGE 14.0f
#define CRASH_REBOUND 3.5f
#define CARGO_RADIUS 46.0f

enum { LEFT_CLAW = 1, RIGHT_CLAW = 2 };
enum { COMMITTED_TICKS = 26, RUSH_TICKS = 100 }; // it no longer turns at the end of the wind-up

static void roam(const BossFight *fight) {
    tactics_keep_range(fight->world, fight->boss, fight->target, 0.4f);
    tactics_face(fight->world, fight->boss, fight->target->direction);
}

// Fans from each claw in turn.
static void fire_rivets(const BossFight *fight) {
    const int period = by_difficulty(fight->world, 36, 28, 22) - 3 * fight->boss->phase;
    boss_track_target(fight, 0.6f);
    if (!every_ticks(fight, period))
        return;
    const Vec2 claw =
        boss_part_offset(fight, alternating_sign(fight, period) > 0 ? LEFT_CLAW : RIGHT_CLAW);
    boss_fire(fight,
              (Volley){.count = by_difficulty(fight->world, 3, 3, 5) + 2 * fight->boss->phase,
                       .degrees = boss_aim_from(fight, claw),
                       .step = 16,
                       .speed = 2.8f,
                       .offset = claw});
}

// Rings, each with its bullets in the gaps of the last.
static void fire_rings(const BossFight *fight) {
    const int count = by_difficulty(fight->world, 14, 20, 26) + 2 * fight->boss->phase;
    tactics_halt(fight->boss);
    if (every_ticks(fight, 34))
        boss_fire_ring(
            fight,
            (Volley){.count = count,
                     .degrees =
                         fight->boss->facing + alternating_sign(fight, 34) * 90 / (float)count,
                     .speed = 2.1f,
                     .style = alternating_sign(fight, 34) > 0 ? BULLET_ORB : BULLET_ROUND},
            0);
}

static void drop_cargo(const BossFight *fight) {
    roam(fight);
    if (fight->tick == 0)
        boss_summon(fight, by_difficulty(fight->world, 1, 2, 3) + fight->boss->phase / 2, 3 * TILE);
    if (every_ticks(fight, by_difficulty(fight->world, 40, 26, 20)))
        boss_lob(fight, tactics_lead(fight->target, 18), CARGO_RADIUS, 66);
}

static void line_up(const BossFight *fight) {
    Enemy *boss = fight->boss;
    boss_track_target(fight, boss->timer > COMMITTED_TICKS ? 2 : 0);
    boss->telegraph = TELEGRAPH_RUSH;
    boss->mark = vec2_add_scaled(boss->body.shape.center, angle_vector(boss->facing), RUSH_LENGTH);
}

static void crash(const BossFight *fight) {
    World *world = fight->world;
    Enemy *boss = fight->boss;
    const Vec2 back = vec2_negate(angle_vector(boss->facing));
    const Vec2 point = contact_point(&boss->body.shape, back);
    const int credited = world_nearest_player(world, point);
    if (boss->phase >= by_difficulty(world, 2, 1, 0))
        boss_fire_ring(fight, (Volley){.count = 18, .degrees = boss->facing, .speed = 2}, 0);
    boss->body.velocity = vec2_scale(back, CRASH_REBOUND);
    enemy_stun(world, boss, by_difficulty(world, 200, 150, 110));
    emit_event(world, (Event){.type = EVENT_SLAM,
                              .position = point,
                              .direction = back,
                              .amount = 2 * CRASH_DAMAGE,
                              .kind = NO_KIND,
                              .player = credited});
    enemy_damage(world, boss, 0,
                 (Damage){CAUSE_SLAM, CRASH_DAMAGE, credited, point, vec2_negate(back)});
}

static void rush(const BossFight *fight) {
    Enemy *boss = fight->boss;
    const Vec2 ahead = angle_vector(boss->facing);
    const float speed = scaled_shot_speed(fight->world, enemy_def(fight->world, boss)->shot_speed);
    if (fight->tick > 0 && vec2_dot(boss->body.velocity, ahead) < speed * GLANCING) {
        crash(fight);
        return;
    }
    boss->body.velocity = vec2_scale(ahead, speed);
    // In the last phase it fires to both sides as it rushes.
    if (boss->phase == BOSS_PHASES - 1 && every_ticks(fight, by_difficulty(fight->world, 14, 9, 6)))
        boss_fire(fight,
                  (Volley){.count = 2, .degrees = boss->facing + 180, .step = 170, .speed = 1.3f});
}

static const Attack RIVETS = {.ticks = 130, .run = fire_rivets};
static const Attack RINGS = {.ticks = 110, .run = fire_rings};
static const Attack CARGO = {.ticks = 130, .run = drop_cargo};
static const Attack RUSH = {RUSH_TICKS, rush, line_up, .extra_windup = 30};

static const BossAttacks FOREMAN = {{{&RIVETS, &RUSH, &RINGS, &RUSH},
                                     {&CARGO, &RIVETS, &RUSH, &RINGS, &RUSH},
                                     {&RUSH, &RINGS, &CARGO, &RUSH, &RIVETS}},
                                    roam};

void foreman_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    boss_run_attacks(&FOREMAN, world, enemy, target);
}
