// A welder puts plating on one ally after another. Each weld takes a moment, and is lost if either
// of the two is shoved.
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/enemies/plating.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

// Only a slam takes plating off, so it goes only on what a ship can get at and shove. A level that
// guns could win then stays one that can be won.
static bool can_be_plated(const World *world, const Enemy *ally) {
    const EnemyDef *def = enemy_def(world, ally);
    return ally->plating == 0 && ally->clear_way && def->mass > 0 && def->mass < HEAVY_MASS &&
           !def->flies && !def->boss && !def->practice && def->abilities.welds == 0 &&
           !def->abilities.anchors;
}

void weld_begin(const World *world, Enemy *welder, Enemy *ally) {
    if (welder->weld_timer > 0 || ally->welding > 0 || !can_be_plated(world, ally))
        return;
    welder->weld_timer = enemy_abilities(world, welder)->weld_every;
    ally->welding = WELD_TICKS;
    ally->welder = enemy_handle(world, welder);
}

void weld_update(World *world, Enemy *enemy) {
    const Enemy *welder = world_enemy(world, enemy->welder);
    if (!welder || !enemy_can_act(welder) || enemy->body.shoved > 0 || enemy->hp == 0 ||
        !world_line_is_clear(world, BLOCKS_FLYERS, welder->body.shape.center,
                             enemy->body.shape.center)) {
        enemy->welding = 0;
    } else if (count_down(&enemy->welding)) {
        plating_fit(world, enemy, enemy_abilities(world, welder)->welds);
        emit_event_at(world, EVENT_WELDED, enemy->body.shape.center, enemy->kind);
    }
}
