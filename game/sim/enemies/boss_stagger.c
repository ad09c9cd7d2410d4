#include "sim/enemies/boss_stagger.h"

#include "sim/contact/slam.h"
#include "sim/enemies/boss.h"
#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/enemy.h"
#include "sim/mission/difficulty.h"
#include "sim/query.h"
#include "sim/ships/feed.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define USUAL_SLAM 15.0f // the damage of a dash's shove into a near wall, which is one whole blow
#define HARDEST_BLOW 2.0f
#define SHOCK_RANGE (8 * TILE) // from the boss's edge
#define SHOCK_STRENGTH 1.25f
#define REBOUND_SPEED 3.8f // clear of the wall, so that a ship can get behind it again

enum { FIRST_ATTACK_TICKS = 6 };

int stagger_ticks(const World *world, const Enemy *boss) {
    const float ticks = (float)enemy_def(world, boss)->stagger;
    return max_int(1, round_int(scaled_by_difficulty(world, ticks, 150, 80)));
}

void stagger_after_stripping(World *world, Enemy *boss, Damage damage) {
    if (!enemy_def_staggers(enemy_def(world, boss)))
        return;
    Event event = {.type = EVENT_STRIPPED,
                   .position = damage.position,
                   .direction = damage.normal,
                   .amount = boss->body.shape.half.x,
                   .kind = boss->kind,
                   .player = damage.player};
    emit_event(world, event);
    if (boss->plating > 0)
        return;
    boss->staggered = stagger_ticks(world, boss);
    boss->stunned = 0;
    enemy_set_state(boss, ENEMY_MOVING, FIRST_ATTACK_TICKS);
    boss_clear_attacks(world);
    if (damage.player != NO_PLAYER)
        feed_dash(world, damage.player);
    event.type = EVENT_STAGGERED;
    event.position = boss->body.shape.center;
    emit_event(world, event);
}

static void recover(Enemy *boss) {
    boss->staggered = boss->body.shoved = boss->body.knocks = 0;
    boss->plating = boss->max_plating;
    boss->replating = REPLATING_TICKS;
}

void stagger_update(World *world, Enemy *boss) {
    if (count_down(&boss->replating))
        emit_event_at(world, EVENT_REPLATED, boss->body.shape.center, boss->kind);
    if (boss->staggered == 0)
        return;
    // The time stands still in flight. On the way to a pit, each stagger is good for one shove.
    if (boss->body.shoved > 0)
        boss->staggered = pushout_pit(world, boss) ? 1 : boss->staggered;
    else if (count_down(&boss->staggered))
        recover(boss);
}

static void bowl_over_helpers(World *world, const Enemy *boss, int player) {
    const Vec2 center = boss->body.shape.center;
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *other = &world->enemies.items[i];
        const Vec2 at = other->body.shape.center;
        if (!enemy_is_present(other) || enemy_def(world, other)->boss ||
            vec2_distance(center, at) > boss->body.shape.half.x + SHOCK_RANGE ||
            !world_line_is_clear(world, BLOCKS_FLYERS, center, at))
            continue;
        slam_shove(world, enemy_ref(world, other), vec2_direction(center, at), SHOCK_STRENGTH,
                   player);
        if (other->body.shoved > 0)
            other->body.knocks = 1; // it flies as far as one out of a break
    }
}

void stagger_take_blow(World *world, Enemy *boss, Damage slam) {
    const float force = min_float((1 + slam.amount / USUAL_SLAM) / 2, HARDEST_BLOW);
    recover(boss);
    boss->body.velocity = vec2_scale(slam.normal, REBOUND_SPEED);
    emit_event(world, (Event){.type = EVENT_BOSS_BLOW,
                              .position = slam.position,
                              .direction = slam.normal,
                              .amount = force,
                              .kind = boss->kind,
                              .player = slam.player});
    bowl_over_helpers(world, boss, slam.player);
    slam.amount = force * enemy_def(world, boss)->blow * boss->max_hp;
    enemy_wound(world, boss, slam);
    boss_after_damage(world, boss);
}
