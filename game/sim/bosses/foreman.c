// The dock's crane: claws in front, its engine behind. It rushes, and a wall at the end of a rush
// stuns it with the engine bare.
#include "sim/bosses/repertoire.h"

#include "sim/report.h"

#define RUSH_LENGTH (20 * TILE)
#define GLANCING 0.7f // a wall that leaves it this share of its speed is only scraped
#define CRASH_DAMAGE 14.0f
#define CRASH_REBOUND 3.5f
#define CARGO_RADIUS 46.0f

enum { LEFT_CLAW = 1, RIGHT_CLAW = 2 };
enum { COMMITTED_TICKS = 26, RUSH_TICKS = 100 }; // it no longer turns at the end of the wind-up

static void roam(const Beat *beat) {
    tactics_keep_range(beat->world, beat->boss, beat->target, 0.4f);
    tactics_face(beat->world, beat->boss, beat->target->direction);
}

// Fans from each claw in turn.
static void fire_rivets(const Beat *beat) {
    const int period = by_difficulty(beat->world, 36, 28, 22) - 3 * beat->boss->phase;
    beat_track(beat, 0.6f);
    if (!beat_every(beat, period))
        return;
    const Vec2 claw = beat_part(beat, beat_sway(beat, period) > 0 ? LEFT_CLAW : RIGHT_CLAW);
    beat_fire(beat, (Volley){.count = by_difficulty(beat->world, 3, 3, 5) + 2 * beat->boss->phase,
                             .degrees = beat_aim(beat, claw),
                             .step = 16,
                             .speed = 2.8f,
                             .offset = claw});
}

// Rings, each with its bullets in the gaps of the last.
static void stamp(const Beat *beat) {
    const int count = by_difficulty(beat->world, 14, 20, 26) + 2 * beat->boss->phase;
    tactics_halt(beat->boss);
    if (beat_every(beat, 34))
        beat_ring(beat,
                  (Volley){.count = count,
                           .degrees = beat->boss->facing + beat_sway(beat, 34) * 90 / (float)count,
                           .speed = 2.1f,
                           .style = beat_sway(beat, 34) > 0 ? BULLET_ORB : BULLET_ROUND},
                  0);
}

static void drop_cargo(const Beat *beat) {
    roam(beat);
    if (beat->tick == 0)
        beat_summon(beat, by_difficulty(beat->world, 1, 2, 3) + beat->boss->phase / 2, 3 * TILE);
    if (beat_every(beat, by_difficulty(beat->world, 40, 26, 20)))
        beat_lob(beat, tactics_lead(beat->target, 18), CARGO_RADIUS, 66);
}

static void line_up(const Beat *beat) {
    Enemy *boss = beat->boss;
    beat_track(beat, boss->timer > COMMITTED_TICKS ? 2 : 0);
    boss->mark = vec2_add_scaled(boss->body.shape.center, angle_vector(boss->facing), RUSH_LENGTH);
}

static void crash(const Beat *beat) {
    World *world = beat->world;
    Enemy *boss = beat->boss;
    const Vec2 back = vec2_negate(angle_vector(boss->facing));
    const Vec2 point = contact_point(&boss->body.shape, back);
    const int baiter = world_nearest_player(world, point);
    if (boss->phase >= by_difficulty(world, 2, 1, 0))
        beat_ring(beat, (Volley){.count = 18, .degrees = boss->facing, .speed = 2}, 0);
    boss->body.velocity = vec2_scale(back, CRASH_REBOUND);
    enemy_stun(world, boss, by_difficulty(world, 200, 150, 110));
    report(world, (Event){EVENT_SLAM, point, back, 2 * CRASH_DAMAGE, NO_KIND, baiter});
    enemy_harm(world, boss, 0, (Harm){CAUSE_SLAM, CRASH_DAMAGE, baiter, point, vec2_negate(back)});
}

static void rush(const Beat *beat) {
    Enemy *boss = beat->boss;
    const Vec2 ahead = angle_vector(boss->facing);
    const float speed = scaled_shot_speed(beat->world, enemy_def(beat->world, boss)->shot_speed);
    if (beat->tick > 0 && vec2_dot(boss->body.velocity, ahead) < speed * GLANCING) {
        crash(beat);
        return;
    }
    boss->body.velocity = vec2_scale(ahead, speed);
    // In the last phase its wake spreads to both sides.
    if (boss->phase == BOSS_PHASES - 1 && beat_every(beat, by_difficulty(beat->world, 14, 9, 6)))
        beat_fire(beat,
                  (Volley){.count = 2, .degrees = boss->facing + 180, .step = 170, .speed = 1.3f});
}

static const Attack RIVETS = {.ticks = 130, .run = fire_rivets};
static const Attack STAMP = {.ticks = 110, .run = stamp};
static const Attack CARGO = {.ticks = 130, .run = drop_cargo};
static const Attack RUSH = {RUSH_TICKS, rush, line_up, .extra_windup = 30};

static const Repertoire FOREMAN = {{{&RIVETS, &RUSH, &STAMP, &RUSH},
                                    {&CARGO, &RIVETS, &RUSH, &STAMP, &RUSH},
                                    {&RUSH, &STAMP, &CARGO, &RUSH, &RIVETS}},
                                   roam};

void foreman_think(World *world, Enemy *enemy, const Target *target) {
    repertoire_perform(&FOREMAN, world, enemy, target);
}
