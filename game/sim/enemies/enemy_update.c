#include "sim/enemies/enemy_update.h"

#include "sim/contact/debug_marks.h"
#include "sim/contact/steering.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/attack/fight.h"
#include "sim/enemies/boss.h"
#include "sim/enemies/boss_stagger.h"
#include "sim/enemies/hulk.h"
#include "sim/enemies/paths.h"
#include "sim/enemies/patrol.h"
#include "sim/enemies/ward.h"
#include "sim/fixtures/obstacle.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define SIGHT_X (16 * TILE) // about the view, so that little fires from off screen
#define SIGHT_Y (10.5f * TILE)
#define BURN_DAMAGE 0.9f
#define CORE_RAM_DAMAGE 2.0f
#define CORE_RAM_REBOUND 6.0f

enum { LOOK_TICKS = 8, BURN_EVERY_TICKS = 15, CORE_RAM_STUN_TICKS = 30 };

static void look(World *world, Enemy *enemy, const EnemyTarget *target) {
    const Vec2 from = enemy->body.shape.center;
    const Vec2 offset = vec2_sub(target->position, from);
    enemy->sees = enemy->clear_way = false;
    if (fabsf(offset.x) > SIGHT_X || fabsf(offset.y) > SIGHT_Y)
        return;
    const WallFilter sight = world_walls(world, BLOCKS_SIGHT);
    Hit hit;
    const int wall = walls_raycast(&sight, from, target->position, &hit);
    debug_marks_add(world, MARK_RAY, GROUP_ENEMY, from, vec2_scale(offset, wall < 0 ? 1 : hit.t));
    enemy->sees = wall < 0 || wall == target->wall;
    // Steering straight at a target is too rough for a gap with no room to spare.
    enemy->clear_way = enemy->sees && enemy_def(world, enemy)->speed > 0 &&
                       !course_is_tight(&enemy->course) &&
                       paths_way_is_straight(world, enemy, target);
}

static void think(World *world, Enemy *enemy, int slot) {
    EnemyTarget target;
    const bool has_target = tactics_find_target(world, enemy, &target);
    if (has_target && (world->progress.tick + slot) % LOOK_TICKS == 0)
        look(world, enemy, &target);
    if (!has_target || enemy->asleep || !enemy_can_act(enemy)) {
        if (enemy->state == ENEMY_WINDUP || enemy->state == ENEMY_ATTACKING)
            enemy_set_state(enemy, ENEMY_MOVING, enemy_phase(world, enemy)->reload / 2);
        if (enemy->body.shoved == 0)
            tactics_halt(enemy);
    } else if (enemy->state == ENEMY_ENTERING) {
        boss_update_entrance(world, enemy);
    } else {
        count_down(&enemy->timer);
        if (enemy_def(world, enemy)->wards)
            ward_update(enemy);
        fight_update(world, enemy, &target);
    }
}

static void ram_core(World *world, Enemy *enemy, const WallContact *met) {
    const int owner = solids_owner(world, met->wall);
    if (owner < 0 || enemy_def(world, enemy)->touch_damage == 0 || !enemy_can_act(enemy) ||
        obstacle_traits(world, &world->obstacles.items[owner])->objective != OBJECTIVE_DEFEND)
        return;
    const Vec2 normal = met->contact.normal;
    const float damage = CORE_RAM_DAMAGE * min_float(1, enemy_def(world, enemy)->mass);
    obstacle_damage(
        world, &world->obstacles.items[owner],
        (Damage){CAUSE_SHOT, damage, NO_PLAYER, contact_point(&enemy->body.shape, normal), normal});
    enemy->body.velocity = vec2_scale(normal, CORE_RAM_REBOUND);
    enemy->stunned = CORE_RAM_STUN_TICKS;
}

static void update(World *world, Enemy *enemy, int slot) {
    if (enemy->patrol.follows)
        patrol_watch(world, enemy);
    enemy->body.previous = enemy->body.shape.center;
    if (count_down(&enemy->spawning))
        emit_event_at(world, EVENT_SPAWNED, enemy->body.shape.center, enemy->kind);
    if (enemy->spawning > 0)
        return;
    count_down(&enemy->flash);
    count_down(&enemy->warded);
    count_down(&enemy->stunned);
    count_down(&enemy->burning);
    count_down(&enemy->held);
    enemy->bound = false;
    stagger_update(world, enemy);
    if (enemy->state == ENEMY_DYING)
        boss_update_death(world, enemy);
    else if (enemy->burning > 0 && world->progress.tick % BURN_EVERY_TICKS == 0)
        enemy_damage(
            world, enemy, 0,
            (Damage){CAUSE_FIRE, BURN_DAMAGE, enemy->attacker, enemy->body.shape.center, {0, -1}});
    if (enemy->body.shoved == 0)
        hulk_burst(world, enemy);
    if (!enemy_is_present(enemy) || enemy->falling)
        return;
    if (!abilities_update(world, enemy))
        think(world, enemy, slot);
    if (!enemy->alive)
        return;
    abilities_restrain(world, enemy);
    hulk_steer(world, enemy);
    const Move move = body_travel(world, enemy_ref(world, enemy));
    body_forget_floor(&enemy->body);
    enemy->body.on_ice = crew_stat(world, STAT_ICE) > 0 && !enemy_def(world, enemy)->flies;
    for (int i = 0; i < move.contact_count && enemy_is_present(enemy); i++)
        ram_core(world, enemy, &move.contacts[i]);
}

void enemies_update(World *world) {
    paths_update(world);
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].alive)
            update(world, &world->enemies.items[i], i);
}
