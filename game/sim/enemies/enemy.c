#include "sim/enemies/enemy.h"

#include "base/math/angle.h"
#include "sim/enemies/boss.h"
#include "sim/enemies/brood.h"
#include "sim/enemies/plating.h"
#include "sim/mission/bounty.h"
#include "sim/mission/difficulty.h"
#include "sim/mission/obstructions.h"
#include "sim/mission/spawn_room.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/state/free_slots.h"

Handle enemy_handle(const World *world, const Enemy *enemy) {
    return (Handle){(int)(enemy - world->enemies.items), enemy->generation};
}

PartRole enemy_part_role(const World *world, const Enemy *enemy, int part) {
    return enemy_def(world, enemy)->parts[part].role;
}

void enemy_set_state(Enemy *enemy, EnemyState state, int ticks) {
    enemy->state = state;
    enemy->telegraph = TELEGRAPH_NONE;
    enemy->timer = enemy->timer_total = ticks;
}

Enemy *enemy_add(World *world, int kind, Vec2 position, int object, int warning_ticks,
                 Priority priority) {
    const EnemyDef *def = &world->defs->enemies[kind];
    const int slot = slot_claim(world, STOCK_ENEMIES, priority);
    if (slot < 0)
        return NULL;
    Enemy *enemy = &world->enemies.items[slot];
    const float hp = def->practice ? def->hp : scaled_hp(world, def);
    *enemy = (Enemy){.alive = true,
                     .generation = enemy->generation + 1,
                     .kind = kind,
                     .object = object,
                     .body = body_make(shape_at(def->parts[0].shape, position)),
                     .facing = angle_wrap(world_object(world, object)->facing),
                     .hp = hp,
                     .max_hp = hp,
                     .spawning = warning_ticks,
                     .attacker = NO_PLAYER};
    plating_fit(world, enemy, def->plating);
    Rng *rng = &world->progress.rng;
    enemy->side = rng_chance(rng, 0.5f) ? 1 : -1;
    const int reload = enemy_phase(world, enemy)->reload;
    // Staggered, so that enemies that spawn together do not all fire at once.
    const int first_attack = rng_int(rng, reload / 3, reload);
    enemy_set_state(enemy, ENEMY_MOVING, first_attack);
    if (def->boss)
        enemy_set_state(enemy, ENEMY_ENTERING, BOSS_ENTRANCE_TICKS);
    if (warning_ticks >= SPAWN_TICKS)
        emit_event_at(world, EVENT_SPAWN_WARNING, position, kind);
    return enemy;
}

Enemy *enemy_add_child(World *world, Enemy *parent, Birth birth) {
    const EnemyDef *def = &world->defs->enemies[birth.kind];
    const Priority priority = def->boss ? PRIORITY_BOSS : PRIORITY_LOW;
    SpawnRequest request = spawn_request_for_enemy(def, parent->body.shape.center);
    request.offset = birth.offset;
    request.ignored = birth.batch == 0 ? parent : NULL;
    Vec2 spot;
    if (!slot_is_free(world, STOCK_ENEMIES, priority) ||
        spawn_find_room(world, &request, &spot) != SPAWN_FOUND)
        return NULL;
    // Wait at least a tick: until the groups are indexed again, a grid may still list the slot's
    // previous enemy.
    Enemy *child = enemy_add(world, birth.kind, spot, parent->object,
                             max_int(1, birth.warning_ticks), priority);
    child->parent = enemy_handle(world, parent);
    child->facing = angle_of(birth.offset);
    child->worth = birth.batch == 0 ? parent->worth : bounty_for_birth(parent, birth.batch);
    brood_note_birth(world, parent);
    obstructions_add_enemy(world, child);
    return child;
}

void enemy_stun(World *world, Enemy *enemy, int ticks) {
    enemy->stunned = max_int(enemy->stunned, ticks);
    emit_event_at(world, EVENT_ENEMY_STUNNED, enemy->body.shape.center, enemy->kind);
}
