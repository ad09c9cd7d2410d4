#include "sim/enemies/plating.h"

#include "sim/enemies/boss_stagger.h"
#include "sim/enemies/enemy.h"
#include "sim/mission/difficulty.h"
#include "sim/query.h"
#include "sim/state/emit.h"

#define SMALL_FRY_MASS 0.5f

// Only what any ship can shove gains plating, and no small fry, which come by the dozen.
static float least_plating(const World *world, const EnemyDef *def) {
    const bool suits = def->mass >= SMALL_FRY_MASS && def->mass < HEAVY_MASS && def->speed > 0 &&
                       !def->flies && !def->practice;
    return suits ? crew_stat(world, STAT_ENEMY_PLATING) : 0;
}

// An ordinary enemy's does not grow, so that the same slam cracks it in any party.
void plating_fit(const World *world, Enemy *enemy, float plating) {
    const EnemyDef *def = enemy_def(world, enemy);
    enemy->plating = enemy->max_plating = def->boss ? plating * (scaled_hp(world, def) / def->hp)
                                                    : max_float(plating, least_plating(world, def));
}

static bool cracks_plating(DamageCause cause) {
    return cause == CAUSE_SLAM || cause == CAUSE_CRUSH;
}

static float leak_of(const World *world, const Enemy *enemy, int part) {
    const EnemyDef *def = enemy_def(world, enemy);
    return enemy_part_role(world, enemy, part) == PART_WEAK ? def->plating_weak : def->plating_leak;
}

static bool is_covered(const World *world, const Enemy *enemy, int part) {
    return enemy->plating > 0 &&
           (enemy_part_role(world, enemy, part) != PART_WEAK || leak_of(world, enemy, part) < 1);
}

bool plating_stops(const World *world, const Enemy *enemy, int part, DamageCause cause) {
    return is_covered(world, enemy, part) && !cracks_plating(cause) &&
           leak_of(world, enemy, part) == 0;
}

float plating_absorb(World *world, Enemy *enemy, int part, Damage damage) {
    if (!is_covered(world, enemy, part))
        return damage.amount;
    if (!cracks_plating(damage.cause))
        return damage.amount * leak_of(world, enemy, part);
    const float absorbed = min_float(damage.amount, enemy->plating);
    enemy->plating -= absorbed;
    if (enemy->plating == 0)
        emit_event(world, (Event){.type = EVENT_CRACKED,
                                  .position = enemy->body.shape.center,
                                  .direction = damage.normal,
                                  .amount = enemy->body.shape.half.x,
                                  .kind = enemy->kind,
                                  .player = damage.player});
    stagger_after_stripping(world, enemy, damage);
    return damage.amount - absorbed;
}
