// An anchor keeps the allies round it on chains. They still walk, as far as the chain goes, but to
// a shove they are a wall.
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/state/emit.h"

#define SNAPS_AT 1.5f   // reaches: a crowd or a teleporter has taken it too far
#define WINCH_RATE 0.1f // the share of the overstretch that is taken in each tick

enum { RELEASE_STUN_TICKS = 50 };

// What shots cannot hurt must stay open to a shove, or nothing could beat it.
static bool can_be_shot(const Enemy *enemy) {
    return enemy->plating == 0 && enemy->warded == 0;
}

void anchor_chain(World *world, const Enemy *anchor, Enemy *ally) {
    const EnemyDef *def = enemy_def(world, ally);
    if (ally->chained || ally->rebound != REBOUND_READY || def->abilities.anchors || def->boss ||
        def->practice || def->mass == 0 || !can_be_shot(ally) ||
        vec2_distance(ally->body.shape.center, anchor->body.shape.center) >
            enemy_abilities(world, anchor)->reach)
        return;
    ally->chained = true;
    ally->anchor = enemy_handle(world, anchor);
    emit_event_at(world, EVENT_CHAINED, ally->body.shape.center, ally->kind);
}

// Those that an anchor's fall sets free are left reeling, ready for the break.
void chain_update(World *world, Enemy *enemy) {
    const Enemy *anchor = world_enemy(world, enemy->anchor);
    const Vec2 at = enemy->body.shape.center;
    const bool fallen = !anchor || !enemy_can_act(anchor);
    if (!fallen && enemy->body.shoved == 0 && can_be_shot(enemy) &&
        vec2_distance(at, anchor->body.shape.center) <=
            SNAPS_AT * enemy_abilities(world, anchor)->reach &&
        world_line_is_clear(world, BLOCKS_FLYERS, anchor->body.shape.center, at))
        return;
    enemy->chained = false;
    if (fallen)
        enemy->stunned = max_int(enemy->stunned, RELEASE_STUN_TICKS);
    emit_event_at(world, EVENT_UNCHAINED, at, enemy->kind);
}

void chain_restrain(const World *world, Enemy *enemy) {
    const Enemy *anchor = world_enemy(world, enemy->anchor);
    if (!anchor)
        return;
    const Vec2 offset = vec2_sub(enemy->body.shape.center, anchor->body.shape.center);
    const Vec2 outward = vec2_normalize(offset);
    const float slack = enemy_abilities(world, anchor)->reach - vec2_length(offset);
    const float allowed = slack > 0 ? slack : slack * WINCH_RATE;
    const float excess = vec2_dot(enemy->body.velocity, outward) - allowed;
    if (excess > 0)
        enemy->body.velocity = vec2_add_scaled(enemy->body.velocity, outward, -excess);
}

bool body_is_braced(const World *world, BodyRef entity) {
    if (entity.list != LIST_ENEMIES)
        return false;
    const Enemy *enemy = &world->enemies.items[entity.slot];
    return enemy->chained ||
           (enemy_abilities(world, enemy)->anchors && enemy_can_act(enemy) && can_be_shot(enemy));
}
