#include "sim/enemies/bosses/attacks.h"

#include "sim/enemies/hazard.h"
#include "sim/state/emit.h"

#define PHASE_HASTE 0.2f // of the pause between attacks goes with each phase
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
    enemy_enter(boss, ENEMY_WINDUP, round_int(scaled(world, (float)ticks, 130, 100)));
    emit_event_at(world, EVENT_ENEMY_WINDUP, boss->body.shape.center, boss->kind);
}

static void end_attack(const World *world, Enemy *boss) {
    const float pause = (float)scaled_reload(world, enemy_def(world, boss)->reload);
    enemy_enter(boss, ENEMY_MOVING, round_int(pause * (1 - PHASE_HASTE * (float)boss->phase)));
}

static void advance(const BossAttacks *attacks, World *world, Enemy *boss) {
    if (boss->state == ENEMY_WINDUP)
        enemy_enter(boss, ENEMY_ATTACKING, current_attack(attacks, boss)->ticks);
    else if (boss->state == ENEMY_ATTACKING)
        end_attack(world, boss);
    else
        begin_attack(attacks, world, boss);
}

const Attack *attacks_run(const BossAttacks *attacks, World *world, Enemy *boss,
                          const EnemyTarget *target) {
    if (boss->timer == 0)
        advance(attacks, world, boss);
    const Attack *attack = current_attack(attacks, boss);
    const AttackContext context = {world, boss, target, boss->timer_total - boss->timer};
    switch (boss->state) {
    case ENEMY_WINDUP:
        boss->mark = vec2(0, 0);
        if (attack->wind_up)
            attack->wind_up(&context);
        else
            attack_track(&context, 1);
        return attack;
    case ENEMY_ATTACKING:
        attack->run(&context);
        return attack;
    case ENEMY_MOVING:
        attacks->roam(&context);
        return NULL;
    default:
        tactics_halt(boss);
        return NULL;
    }
}

Vec2 attack_part(const AttackContext *context, int part) {
    const EnemyDef *def = enemy_def(context->world, context->boss);
    return part < def->part_count
               ? vec2_rotate(def->parts[part].shape.center, context->boss->facing)
               : vec2(0, 0);
}

float attack_aim(const AttackContext *context, Vec2 offset) {
    return angle_of(
        vec2_sub(context->target->position, vec2_add(context->boss->body.shape.center, offset)));
}

void attack_fire(const AttackContext *context, Volley volley) {
    tactics_fire(context->world, context->boss, volley);
}

void attack_ring(const AttackContext *context, Volley volley, int gap) {
    volley.step = 360 / (float)volley.count;
    volley.count -= gap;
    volley.degrees += 180;
    attack_fire(context, volley);
}

void attack_lob(const AttackContext *context, Vec2 spot, float radius, int ticks) {
    const WallFilter walls = world_walls(context->world, BLOCKS_FLYERS);
    const Vec2 ship = context->target->position;
    Hit hit;
    if (walls_raycast(&walls, ship, spot, &hit) >= 0)
        spot = vec2_approach(vec2_lerp(ship, spot, hit.t), ship, WALL_CLEARANCE);
    hazard_lob(context->world, context->boss->body.shape.center, spot, radius,
               round_int(scaled(context->world, (float)ticks, 130, 90)));
}

void attack_summon(const AttackContext *context, int count, float radius) {
    World *world = context->world;
    const int kind = enemy_def(world, context->boss)->spawns;
    int missing = kind == NO_KIND ? 0 : scaled_count(world, count);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *other = &world->enemies.items[i];
        missing -= other->alive && world_enemy(world, other->parent) == context->boss;
    }
    const float away = attack_aim(context, vec2(0, 0)) + 180;
    for (int i = 0; i < missing; i++) {
        const float degrees = away + 240 * (((float)i + 0.5f) / (float)missing - 0.5f);
        enemy_add_child(world, context->boss, kind, vec2_scale(angle_vector(degrees), radius),
                        SPAWN_TICKS);
    }
}

void attack_track(const AttackContext *context, float share) {
    Enemy *boss = context->boss;
    tactics_halt(boss);
    boss->facing = angle_approach(boss->facing, attack_aim(context, vec2(0, 0)),
                                  enemy_def(context->world, boss)->turn * share);
}
