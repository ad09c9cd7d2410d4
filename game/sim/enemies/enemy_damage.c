#include "base/math/angle.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/boss.h"
#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/hulk.h"
#include "sim/enemies/parts.h"
#include "sim/enemies/plating.h"
#include "sim/mission/difficulty.h"
#include "sim/mission/score.h"
#include "sim/query.h"
#include "sim/ships/pickup.h"
#include "sim/state/emit.h"

#define WEAK_POINT_FACTOR 3.0f
#define STUNNED_FACTOR 1.5f
#define BOSS_SLAM_FACTOR 2.5f
#define SPLIT_SPEED 4.0f

enum { SLAM_STUN_TICKS = 36, SPLIT_TICKS = 8, SPLIT_DAZE_TICKS = 24 };

static void emit_enemy_event(World *world, EventType type, const Enemy *enemy, int player) {
    emit_event(world, (Event){.type = type,
                              .position = enemy->body.shape.center,
                              .direction = enemy->body.velocity,
                              .amount = enemy->body.shape.half.x,
                              .kind = enemy->kind,
                              .player = player});
}

static void split(World *world, Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    if (def->spawns == NO_KIND || def->death_spawns == 0)
        return;
    const int count = max_int(1, def->death_spawns + by_difficulty(world, -1, 0, 1));
    for (int i = 0; i < count; i++) {
        const Vec2 outward = angle_vector(enemy->facing + 180 + 360 * (float)i / (float)count);
        const Birth birth = {def->spawns, vec2_scale(outward, enemy->body.shape.half.x),
                             SPLIT_TICKS, 0};
        Enemy *child = enemy_add_child(world, enemy, birth);
        if (child && enemy_def(world, child)->mass > 0) {
            child->body.velocity = vec2_scale(outward, SPLIT_SPEED);
            child->stunned = SPLIT_DAZE_TICKS; // or they would hit the ship that slammed it
        }
    }
}

static void lose_health(World *world, Enemy *enemy, float amount, Dealt dealt) {
    const float lost = min_float(amount, enemy->hp);
    enemy->hp -= lost;
    score_dealt(world, enemy_def(world, enemy), dealt, lost);
}

void enemy_kill(World *world, Enemy *enemy, int player, bool slammed) {
    lose_health(world, enemy, enemy->hp, DEALT_OTHER);
    emit_enemy_event(world, EVENT_ENEMY_KILLED, enemy, player);
    score_kill(world, enemy, player, slammed);
    pickups_drop_from_enemy(world, enemy, player, slammed);
    if (enemy_abilities(world, enemy)->blast_radius > 0)
        explosive_burst(world, enemy, player, slammed);
    fight_on_death(world, enemy);
    split(world, enemy); // while the slot is still taken, so that no child gets it
    enemy->alive = false;
}

void enemy_fall(World *world, Enemy *enemy) {
    const int player = enemy->body.shover;
    lose_health(world, enemy, enemy->hp, DEALT_SLAM);
    emit_enemy_event(world, enemy->falling ? EVENT_BOSS_GONE : EVENT_FELL, enemy, player);
    score_kill(world, enemy, player, true);
    pickups_drop_as_told(world, enemy_drop(world, enemy), enemy->body.shape.center,
                         enemy->worth != WORTH_NOTHING);
    enemy->alive = false;
}

// Nothing of it takes this damage, not even its armour.
static bool is_immune(const Enemy *enemy, DamageCause cause) {
    return enemy->state == ENEMY_ENTERING || enemy->state == ENEMY_DYING || enemy->replating > 0 ||
           (enemy->warded > 0 && cause != CAUSE_SLAM && cause != CAUSE_CRUSH);
}

static bool is_shielded(const World *world, const Enemy *enemy, int part, DamageCause cause) {
    return is_immune(enemy, cause) || ((cause == CAUSE_SHOT || cause == CAUSE_BLAST) &&
                                       enemy_part_role(world, enemy, part) == PART_ARMOUR);
}

static Dealt dealt_by(DamageCause cause) {
    return cause == CAUSE_SLAM ? DEALT_SLAM : cause == CAUSE_SHOT ? DEALT_SHOT : DEALT_OTHER;
}

void enemy_wound(World *world, Enemy *enemy, Damage damage) {
    const float least = enemy->falling ? 0 : pushout_least_health(world, enemy);
    lose_health(world, enemy, min_float(damage.amount, enemy->hp - least), dealt_by(damage.cause));
    enemy->flash = FLASH_TICKS;
    if (damage.player != NO_PLAYER)
        enemy->attacker = damage.player;
    world->progress.quiet = 0;
}

// Only a boss makes a show of its next phase.
static void pass_phases(const World *world, Enemy *enemy) {
    while (enemy_phase_is_over(world, enemy)) {
        enemy->phase++;
        enemy->volley = 0;
        enemy_set_state(enemy, ENEMY_MOVING, enemy_phase(world, enemy)->reload / 2);
    }
}

bool enemy_phase_is_over(const World *world, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    return enemy->phase + 1 < def->phase_count &&
           enemy->hp <= enemy->max_hp * enemy_def_phase(world->defs, def, enemy->phase + 1)->below;
}

bool enemy_damage(World *world, Enemy *enemy, int part, Damage damage) {
    const EnemyDef *def = enemy_def(world, enemy);
    const bool slammed = damage.cause == CAUSE_SLAM || damage.cause == CAUSE_CRUSH;
    if (enemy_is_hulk(enemy)) {
        if (damage.cause == CAUSE_CRUSH)
            hulk_burst(world, enemy);
        return false;
    }
    enemy->asleep = false;
    if (damage.cause == CAUSE_SLAM) {
        const float factor = abilities_slam_factor(world, enemy);
        if (factor == 0)
            return false;
        damage.amount *= factor;
        if (def->abilities.blast_radius > 0 && !def->boss) // any slam sets it off
            damage.amount = enemy->hp + enemy->plating + 1;
    }
    if (!is_immune(enemy, damage.cause) && part_parries(world, enemy, damage))
        return false;
    const bool wore_part =
        !is_immune(enemy, damage.cause) && part_damage(world, enemy, part, damage);
    if (wore_part)
        world->progress.quiet = 0;
    if (is_shielded(world, enemy, part, damage.cause) ||
        plating_stops(world, enemy, part, damage.cause)) {
        emit_event(world, (Event){.type = wore_part ? EVENT_ENEMY_HIT : EVENT_BLOCKED,
                                  .position = damage.position,
                                  .direction = damage.normal,
                                  .amount = wore_part ? damage.amount : 0,
                                  .kind = enemy->kind,
                                  .player = damage.player});
        return false;
    }
    const bool weak =
        damage.cause == CAUSE_SHOT && enemy_part_role(world, enemy, part) == PART_WEAK;
    damage.amount = damage.amount * (weak ? WEAK_POINT_FACTOR : 1) *
                    (enemy->stunned > 0 && !slammed ? STUNNED_FACTOR : 1) *
                    (def->boss && slammed ? BOSS_SLAM_FACTOR : 1);
    const float amount = plating_absorb(world, enemy, part, damage);
    damage.amount = amount;
    enemy_wound(world, enemy, damage);
    emit_event(world, (Event){.type = weak ? EVENT_WEAK_HIT : EVENT_ENEMY_HIT,
                              .position = damage.position,
                              .direction = damage.normal,
                              .amount = amount,
                              .kind = enemy->kind,
                              .player = damage.player});
    if (enemy->hp == 0 && damage.cause == CAUSE_SLAM)
        abilities_on_slam_death(world, enemy);
    if (def->boss)
        boss_after_damage(world, enemy);
    else if (enemy->hp == 0 && def->abilities.blast_radius > 0 && damage.cause != CAUSE_CRUSH)
        explosive_prime(enemy, damage);
    else if (enemy->hp == 0 && damage.cause == CAUSE_SLAM && enemy->body.shoved > 0)
        hulk_begin(world, enemy);
    else if (enemy->hp == 0)
        enemy_kill(world, enemy, enemy->attacker, slammed && damage.player != NO_PLAYER);
    else if (damage.cause == CAUSE_SLAM && def->mass > 0)
        enemy->stunned = max_int(enemy->stunned, SLAM_STUN_TICKS);
    if (!def->boss && enemy->hp > 0)
        pass_phases(world, enemy);
    return true;
}

bool enemy_take_shot(World *world, Enemy *enemy, int part, const WeaponDef *weapon, Vec2 direction,
                     Damage damage) {
    const BodyRef entity = enemy_ref(world, enemy);
    if (!is_shielded(world, enemy, part, damage.cause)) {
        // Plating does not stop knock-back, so guns can herd what they cannot hurt. An attacking
        // enemy takes none, so gunfire cannot deflect a rush.
        if (enemy->state != ENEMY_ATTACKING)
            body_knock(world, entity, vec2_scale(direction, weapon->knockback));
        if (!enemy_def(world, enemy)->boss)
            enemy->chilled = max_int(enemy->chilled, weapon->chill);
        if (weapon->gather > 0 && damage.player != NO_PLAYER) {
            const Player *ship = &world->players[damage.player];
            pull_enemy_to(
                world, enemy,
                vec2_add_scaled(ship->body.shape.center, angle_vector(ship->aim), weapon->gather));
        }
        if (!plating_stops(world, enemy, part, damage.cause))
            body_ignite(world, entity, weapon->burn, damage.player);
    }
    return enemy_damage(world, enemy, part, damage);
}
