#include "sim/enemies/boss.h"

#include "sim/enemies/boss_pushout.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/weapons/bullets.h"

#define MOST_PLATING 1e7f // what the state can hold

enum { FIRST_ATTACK_TICKS = 30, PHASE_PAUSE_TICKS = 75, EXPLODE_EVERY_TICKS = 9 };

void boss_clear_attacks(World *world) {
    Bullets *bullets = &world->enemy_bullets;
    for (int i = 0; i < bullets->count; i++) {
        bullets->info[i].life = 0;
        emit_event_at(world, EVENT_BULLET_CLEARED, bullet_position(bullets, i), NO_KIND);
    }
    world->hazards.count = 0;
}

void boss_update_entrance(World *world, Enemy *boss) {
    if (boss->timer == boss->timer_total)
        emit_event_at(world, EVENT_BOSS_ENTRANCE, boss->body.shape.center, boss->kind);
    if (--boss->timer <= 0)
        enemy_set_state(boss, ENEMY_MOVING, FIRST_ATTACK_TICKS);
}

static void grow_plating(const World *world, Enemy *boss) {
    const float growth = enemy_def(world, boss)->plating_growth;
    boss->max_plating = min_float(boss->max_plating * growth, MOST_PLATING);
    boss->plating = min_float(boss->plating * growth, boss->max_plating);
}

void boss_after_damage(World *world, Enemy *boss) {
    if (boss->hp == 0) {
        boss->staggered = boss->replating = 0;
        enemy_set_state(boss, ENEMY_DYING, BOSS_DEATH_TICKS);
        emit_event_at(world, EVENT_BOSS_DYING, boss->body.shape.center, boss->kind);
        boss_clear_attacks(world);
    } else if (enemy_phase_is_over(world, boss)) {
        boss->phase++;
        boss->volley = 0;
        grow_plating(world, boss);
        enemy_set_state(boss, ENEMY_RESTING, PHASE_PAUSE_TICKS);
        emit_event(world, (Event){.type = EVENT_BOSS_PHASE,
                                  .position = boss->body.shape.center,
                                  .amount = (float)boss->phase,
                                  .kind = boss->kind,
                                  .player = NO_PLAYER});
        boss_clear_attacks(world);
    }
}

// One explosion of the death sequence. Each also kills one of the boss's minions.
static void explode_part(World *world, Enemy *boss) {
    const int part = rng_int(&world->progress.rng, 0, enemy_def(world, boss)->part_count - 1);
    const Shape shape = enemy_part_shape(world, boss, part);
    boss->flash = FLASH_TICKS;
    emit_event(world, (Event){.type = EVENT_EXPLOSION,
                              .position = shape.center,
                              .amount = TILE + shape.half.x,
                              .player = NO_PLAYER});
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *minion = &world->enemies.items[i];
        if (enemy_is_present(minion) && world_enemy(world, minion->parent) == boss) {
            enemy_kill(world, minion, boss->attacker, false);
            return;
        }
    }
}

void boss_update_death(World *world, Enemy *boss) {
    for (int i = 0; i < world->setup.player_count; i++) // no ship can die once the boss is beaten
        world->players[i].invulnerable = max_int(world->players[i].invulnerable, 2);
    if (boss->falling)
        pushout_update_fall(world, boss);
    else if (--boss->timer <= 0)
        enemy_kill(world, boss, boss->attacker, false);
    else if (boss->timer % EXPLODE_EVERY_TICKS == 0)
        explode_part(world, boss);
}
