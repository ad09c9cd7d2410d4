#include "sim/enemies/bosses/attacks.h"

#include "sim/enemies/brood.h"
#include "sim/enemies/hazard.h"
#include "sim/state/emit.h"

#define PAUSE_CUT_PER_PHASE 0.2f // each phase shortens the pause between attacks by this share
#define WALL_CLEARANCE 8.0f

static const Attack *current_attack(const BossAttacks *attacks, const Enemy *boss) {
    const Attack *const *list = attacks->phases[clamp_int(boss->phase, 0, BOSS_PHASES - 1)];
    int count = 1;
    while (count < MAX_ATTACKS && list[count])
        count++;
    return list[max_int(boss->volley - 1, 0) % count];
}

static void begin_attack(const BossAttacks *attacks, World *world, Enemy *boss) {
    boss->volley++;
    const int ticks = enemy_def(world, boss)->windup + current_attack(attacks, boss)->extra_windup;
    enemy_set_state(boss, ENEMY_WINDUP,
                    round_int(scaled_by_difficulty(world, (float)ticks, 130, 100)));
    emit_event_at(world, EVENT_ENEMY_WINDUP, boss->body.shape.center, boss->kind);
}

static void end_attack(const World *world, Enemy *boss) {
    const float pause = (float)scaled_reload(world, enemy_def(world, boss)->reload);
    enemy_set_state(boss, ENEMY_MOVING,
                    round_int(pause * (1 - PAUSE_CUT_PER_PHASE * (float)boss->phase)));
}

static void advance(const BossAttacks *attacks, World *world, Enemy *boss) {
    if (boss->state == ENEMY_WINDUP)
        enemy_set_state(boss, ENEMY_ATTACKING, current_attack(attacks, boss)->ticks);
    else if (boss->state == ENEMY_ATTACKING)
        end_attack(world, boss);
    else
        begin_attack(attacks, world, boss);
}

const Attack *boss_run_attacks(const BossAttacks *attacks, World *world, Enemy *boss,
                               const EnemyTarget *target) {
    if (boss->timer == 0)
        advance(attacks, world, boss);
    const Attack *attack = current_attack(attacks, boss);
    const BossFight fight = {world, boss, target, boss->timer_total - boss->timer};
    switch (boss->state) {
    case ENEMY_WINDUP:
        boss->mark = vec2(0, 0);
        if (attack->wind_up)
            attack->wind_up(&fight);
        else
            boss_track_target(&fight, 1);
        return attack;
    case ENEMY_ATTACKING:
        attack->run(&fight);
        return attack;
    case ENEMY_MOVING:
        attacks->roam(&fight);
        return NULL;
    default:
        tactics_halt(boss);
        return NULL;
    }
}

Vec2 boss_part_offset(const BossFight *fight, int part) {
    const EnemyDef *def = enemy_def(fight->world, fight->boss);
    return part < def->part_count ? vec2_rotate(def->parts[part].shape.center, fight->boss->facing)
                                  : vec2(0, 0);
}

float boss_aim_from(const BossFight *fight, Vec2 offset) {
    return angle_of(
        vec2_sub(fight->target->position, vec2_add(fight->boss->body.shape.center, offset)));
}

void boss_fire(const BossFight *fight, Volley volley) {
    tactics_fire(fight->world, fight->boss, volley);
}

void boss_fire_ring(const BossFight *fight, Volley volley, int gap) {
    volley.step = 360 / (float)volley.count;
    volley.count -= gap;
    volley.degrees += 180;
    boss_fire(fight, volley);
}

void boss_lob(const BossFight *fight, Vec2 spot, float radius, int ticks) {
    const WallFilter walls = world_walls(fight->world, BLOCKS_FLYERS);
    const Vec2 ship = fight->target->position;
    Hit hit;
    if (walls_raycast(&walls, ship, spot, &hit) >= 0)
        spot = vec2_approach(vec2_lerp(ship, spot, hit.t), ship, WALL_CLEARANCE);
    hazard_lob(fight->world, fight->boss, spot, radius,
               round_int(scaled_by_difficulty(fight->world, (float)ticks, 130, 90)));
}

void boss_summon(const BossFight *fight, int count, float radius) {
    World *world = fight->world;
    if (enemy_def(world, fight->boss)->spawns == NO_KIND)
        return;
    const int batch = scaled_count(world, count);
    const int missing = batch - brood_size(world, fight->boss);
    const float away = boss_aim_from(fight, vec2(0, 0)) + 180;
    for (int i = 0; i < missing; i++) {
        const float degrees = away + 240 * (((float)i + 0.5f) / (float)missing - 0.5f);
        const Vec2 offset = vec2_scale(angle_vector(degrees), radius);
        enemy_add_child(world, fight->boss, (Birth){offset, SPAWN_TICKS, batch});
    }
}

void boss_track_target(const BossFight *fight, float share) {
    Enemy *boss = fight->boss;
    tactics_halt(boss);
    boss->facing = angle_approach(boss->facing, boss_aim_from(fight, vec2(0, 0)),
                                  enemy_def(fight->world, boss)->turn * share);
}
