#include "sim/enemies/ward.h"

#include "sim/contact/handlers.h"
#include "sim/enemies/enemy.h"
#include "sim/mission/difficulty.h"
#include "sim/query.h"

enum { ALLY_WARD_TICKS = WARD_RENEW_TICKS + 2, BOSS_WARD_TICKS = 4 };

void ward_update(Enemy *warden) {
    if (--warden->ward_timer > 0)
        return;
    warden->ward_timer = WARD_RENEW_TICKS;
    warden->wards_given = 0;
}

// True when the warden can see the ally, and has warded it.
static bool ward(const World *world, const Enemy *warden, Enemy *ally, int ticks) {
    if (!world_line_is_clear(world, BLOCKS_SIGHT, warden->body.shape.center,
                             ally->body.shape.center))
        return false;
    ally->warded = ticks;
    ally->warden = enemy_handle(world, warden);
    return true;
}

// A warden cannot ward a warden or a boss, so there is always an enemy that can be shot.
void warden_wards_ally(World *world, const Collision *collision) {
    Enemy *warden = &world->enemies.items[collision->a.slot];
    Enemy *ally = &world->enemies.items[collision->b.slot];
    const EnemyDef *def = enemy_def(world, ally);
    if (warden->wards_given < by_difficulty(world, 2, 4, 7) && collision->b.part == 0 &&
        !def->wards && !def->boss && !def->practice)
        warden->wards_given += ward(world, warden, ally, ALLY_WARD_TICKS);
}

const Enemy *ward_tethered_boss(const World *world, const Enemy *minion) {
    if (!enemy_is_present(minion) || !enemy_can_act(minion))
        return NULL;
    const Enemy *boss = world_enemy(world, minion->parent);
    return boss && enemy_def(world, boss)->warded_by_minions ? boss : NULL;
}

void minion_wards_boss(World *world, const Collision *collision) {
    const Enemy *minion = &world->enemies.items[collision->a.slot];
    Enemy *boss = &world->enemies.items[collision->b.slot];
    if (boss == ward_tethered_boss(world, minion) && boss->warded < BOSS_WARD_TICKS)
        ward(world, minion, boss, BOSS_WARD_TICKS);
}
