#include "base/angle.h"
#include "sim/boss.h"
#include "sim/difficulty.h"
#include "sim/enemy.h"
#include "sim/pickup.h"
#include "sim/query.h"
#include "sim/report.h"
#include "sim/score.h"

#define WEAK_POINT_FACTOR 3.0f
#define STUNNED_FACTOR 1.5f
#define BOSS_SLAM_FACTOR 2.5f
#define SPLIT_SPEED 4.0f

enum { SLAM_STUN_TICKS = 36, SPLIT_TICKS = 8, SPLIT_DAZE_TICKS = 24 };

static void report_enemy(World *world, EventType type, const Enemy *enemy, int player) {
    report(world, (Event){type, enemy->body.shape.center, enemy->body.velocity,
                          enemy->body.shape.half.x, enemy->kind, player});
}

static void split(World *world, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    if (def->spawns == NO_KIND || def->death_spawns == 0)
        return;
    const int count = max_int(1, def->death_spawns + by_difficulty(world, -1, 0, 1));
    for (int i = 0; i < count; i++) {
        const Vec2 outward = angle_vector(enemy->facing + 180 + 360 * (float)i / (float)count);
        Enemy *child = enemy_add_child(world, enemy, def->spawns,
                                       vec2_scale(outward, enemy->body.shape.half.x), SPLIT_TICKS);
        if (child && enemy_def(world, child)->mass > 0) {
            child->body.velocity = vec2_scale(outward, SPLIT_SPEED);
            child->stunned = SPLIT_DAZE_TICKS; // or a slam at arm's length would always be punished
        }
    }
}

void enemy_kill(World *world, Enemy *enemy, int player, bool slammed) {
    const EnemyDef *def = enemy_def(world, enemy);
    report_enemy(world, EVENT_ENEMY_KILLED, enemy, player);
    score_kill(world, enemy->body.shape.center, def->score, player, slammed);
    pickups_drop_from_enemy(world, enemy, player, slammed);
    split(world, enemy); // while the slot is still taken, so that no child gets it
    enemy->alive = false;
}

void enemy_fall(World *world, Enemy *enemy) {
    const int player = enemy->body.shover;
    report_enemy(world, EVENT_FELL, enemy, player);
    score_kill(world, enemy->body.shape.center, enemy_def(world, enemy)->score, player, true);
    enemy->alive = false;
}

static bool is_shielded(const World *world, const Enemy *enemy, int part, Cause cause) {
    if (enemy->state == ENEMY_ENTERING || enemy->state == ENEMY_DYING)
        return true;
    if (cause == CAUSE_SLAM || cause == CAUSE_CRUSH)
        return false;
    return enemy->warded > 0 ||
           (cause != CAUSE_FIRE && enemy_part_role(world, enemy, part) == PART_ARMOUR);
}

bool enemy_harm(World *world, Enemy *enemy, int part, Harm harm) {
    const EnemyDef *def = enemy_def(world, enemy);
    const bool slammed = harm.cause == CAUSE_SLAM || harm.cause == CAUSE_CRUSH;
    enemy->asleep = false;
    if (is_shielded(world, enemy, part, harm.cause)) {
        report(world,
               (Event){EVENT_BLOCKED, harm.position, harm.normal, 0, enemy->kind, harm.player});
        return false;
    }
    const bool weak = harm.cause == CAUSE_SHOT && enemy_part_role(world, enemy, part) == PART_WEAK;
    const float amount = harm.amount * (weak ? WEAK_POINT_FACTOR : 1) *
                         (enemy->stunned > 0 && !slammed ? STUNNED_FACTOR : 1) *
                         (def->boss && slammed ? BOSS_SLAM_FACTOR : 1);
    enemy->hp = max_float(0, enemy->hp - amount);
    enemy->flash = FLASH_TICKS;
    if (harm.player != NO_PLAYER)
        enemy->attacker = harm.player;
    world->progress.quiet = 0;
    report(world, (Event){weak ? EVENT_WEAK_HIT : EVENT_ENEMY_HIT, harm.position, harm.normal,
                          amount, enemy->kind, harm.player});
    if (def->boss)
        boss_hurt(world, enemy);
    else if (enemy->hp == 0)
        enemy_kill(world, enemy, enemy->attacker, slammed && harm.player != NO_PLAYER);
    else if (harm.cause == CAUSE_SLAM && def->mass > 0)
        enemy->stunned = max_int(enemy->stunned, SLAM_STUN_TICKS);
    return true;
}

bool enemy_shot(World *world, Enemy *enemy, int part, const WeaponDef *weapon, Vec2 direction,
                Harm harm) {
    const Thing thing = enemy_thing(world, enemy);
    if (!is_shielded(world, enemy, part, harm.cause)) {
        // A rush is not turned by gunfire.
        if (enemy->state != ENEMY_ATTACKING)
            thing_knock(world, thing, vec2_scale(direction, weapon->knockback));
        thing_ignite(world, thing, weapon->burn, harm.player);
    }
    return enemy_harm(world, enemy, part, harm);
}
