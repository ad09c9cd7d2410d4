#include "sim/enemies/abilities/abilities.h"

#include "sim/contact/slam.h"
#include "sim/enemies/enemy.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/weapon.h"

bool abilities_update(World *world, Enemy *enemy) {
    count_down(&enemy->seared);
    count_down(&enemy->drawn);
    count_down(&enemy->chilled);
    count_down(&enemy->weld_timer);
    enemy->body.on_ice |= enemy->chilled > 0;
    if (enemy->chained)
        chain_update(world, enemy);
    if (enemy->partner.generation > 0)
        link_update(world, enemy);
    if (enemy->welding > 0)
        weld_update(world, enemy);
    return enemy->rebound != REBOUND_READY && rebound_update(world, enemy);
}

void abilities_restrain(const World *world, Enemy *enemy) {
    if (enemy->chained)
        chain_restrain(world, enemy);
    else if (enemy->drawn > 0)
        pull_restrain(world, enemy);
}

float abilities_slam_factor(const World *world, const Enemy *enemy) {
    if (enemy->chained || enemy_abilities(world, enemy)->rolls)
        return 0;
    if (enemy->chilled > 0 || enemy->rebound == REBOUND_SPENT)
        return FRAGILE_FACTOR;
    return enemy_abilities(world, enemy)->rebounds > 0 ? 0 : 1;
}

static void turn_bullets(World *world, const Enemy *enemy) {
    Bullets *bullets = &world->enemy_bullets;
    const int slot = enemy_handle(world, enemy).slot;
    for (int i = 0; i < bullets->count; i++) {
        BulletInfo *info = &bullets->info[i];
        if (info->life <= 0 || info->owner != slot || info->shooter != enemy->kind)
            continue;
        info->life = 0;
        emit_event_at(world, EVENT_BULLET_CLEARED, bullet_position(bullets, i), NO_KIND);
        weapon_return_bullet(world, enemy->attacker, i);
    }
}

void abilities_on_slam_death(World *world, Enemy *enemy) {
    if (enemy->chilled > 0)
        emit_event_at(world, EVENT_SHATTERED, enemy->body.shape.center, enemy->kind);
    if (enemy_abilities(world, enemy)->backfires && enemy->attacker != NO_PLAYER)
        turn_bullets(world, enemy);
}

// One that pulls goes on doing so as it flies.
bool aura_is_on(const World *world, const Enemy *enemy) {
    const Abilities *abilities = enemy_abilities(world, enemy);
    return abilities_have_aura(abilities) && enemy_is_present(enemy) && !enemy->asleep &&
           (enemy_can_act(enemy) || (abilities->pulls > 0 && enemy->body.shoved > 0));
}

void aura_reaches_body(World *world, const Collision *collision) {
    Enemy *source = &world->enemies.items[collision->a.slot];
    const Abilities *abilities = enemy_abilities(world, source);
    const BodyRef entity = collider_ref(&collision->b);
    Enemy *ally = entity.list == LIST_ENEMIES ? &world->enemies.items[entity.slot] : NULL;
    if (ally == source || collision->b.part > 0 || (!ally && abilities->pulls == 0) ||
        !world_line_is_clear(world, BLOCKS_FLYERS, collision->a.shape.center,
                             collision->b.shape.center))
        return;
    if (abilities->pulls > 0)
        pull_body(world, source, entity);
    if (!ally || !enemy_can_act(source) || ally->body.shoved > 0 || ally->hp == 0)
        return;
    if (abilities->anchors)
        anchor_chain(world, source, ally);
    if (abilities->links > 0)
        link_offer(world, source, ally);
    if (abilities->welds > 0)
        weld_begin(world, source, ally);
}

void abilities_scatter(World *world, BodyRef entity, Vec2 direction, float strength, int player) {
    if (vec2_is_zero(direction) || slam_shove_speed(world, entity, strength, player) == 0)
        return;
    slam_shove(world, entity, direction, strength, player);
    body_of(world, entity)->knocks = 1;
}
