// Two enemies of a kind that links pair off, and hold a beam between them. It burns ships, until a
// shove sends either flying: then it burns their own side.
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define SNAPS_AT 1.6f // reaches

enum { SEARED_TICKS = 30 }; // so that one sweep burns each body once

static float distance_between(const Enemy *a, const Enemy *b) {
    return vec2_distance(a->body.shape.center, b->body.shape.center);
}

// Each notes the nearest that is free. Two that have noted each other link on the next tick.
void link_offer(const World *world, Enemy *enemy, const Enemy *other) {
    const Enemy *noted = world_enemy(world, enemy->partner);
    if (!enemy->linked && !other->linked && other->kind == enemy->kind &&
        aura_is_on(world, other) &&
        (!noted || distance_between(enemy, other) < distance_between(enemy, noted)))
        enemy->partner = enemy_handle(world, other);
}

int link_sweeper(const Enemy *enemy, const Enemy *far_end) {
    return enemy->body.shoved > 0     ? enemy->body.shover
           : far_end->body.shoved > 0 ? far_end->body.shover
                                      : NO_PLAYER;
}

const Enemy *link_far_end(const World *world, const Enemy *enemy) {
    if (!enemy->linked || !enemy->alive)
        return NULL;
    const Enemy *partner = world_enemy(world, enemy->partner);
    return partner && partner > enemy && partner->linked ? partner : NULL;
}

static bool holds(const World *world, const Enemy *enemy, const Enemy *partner) {
    return partner && world_enemy(world, partner->partner) == enemy &&
           distance_between(enemy, partner) <= SNAPS_AT * enemy_abilities(world, enemy)->reach &&
           world_line_is_clear(world, BLOCKS_FLYERS, enemy->body.shape.center,
                               partner->body.shape.center);
}

void link_update(World *world, Enemy *enemy) {
    const Enemy *partner = world_enemy(world, enemy->partner);
    if (!holds(world, enemy, partner)) {
        enemy->linked = false;
        enemy->partner = (Handle){0};
        return;
    }
    if (!enemy->linked) { // they circle opposite ways, which draws the beam across their target
        const Vec2 across = vec2_sub(enemy->body.shape.center, partner->body.shape.center);
        const int ship = world_nearest_player(world, partner->body.shape.center);
        const Vec2 ahead = ship == NO_PLAYER ? across
                                             : vec2_sub(world->players[ship].body.shape.center,
                                                        enemy->body.shape.center);
        enemy->side = partner->linked ? -partner->side : vec2_cross(ahead, across) < 0 ? -1 : 1;
    }
    if (!enemy->linked || !enemy_can_act(enemy) || !enemy_can_act(partner))
        enemy->link_warning = LINK_WARNING_TICKS;
    else if (count_down(&enemy->link_warning) && partner > enemy)
        emit_event(world, (Event){.type = EVENT_LINKED,
                                  .position = enemy->body.shape.center,
                                  .direction = vec2_sub(partner->body.shape.center,
                                                        enemy->body.shape.center),
                                  .kind = enemy->kind,
                                  .player = NO_PLAYER});
    enemy->linked = true;
}

// Either end may have moved behind a wall since the beam was last tested.
static bool is_lit(const World *world, const Collision *collision) {
    return world_line_is_clear(world, BLOCKS_FLYERS, collision->path.from, collision->path.to) &&
           world_line_is_clear(world, BLOCKS_FLYERS, collision->met_at, collision->b.shape.center);
}

void link_hits_player(World *world, const Collision *collision) {
    const Enemy *enemy = &world->enemies.items[collision->a.slot];
    const Enemy *far_end = link_far_end(world, enemy);
    if (far_end && enemy->link_warning == 0 && enemy_can_act(enemy) && enemy_can_act(far_end) &&
        is_lit(world, collision))
        player_hurt(world, collision->b.slot, 1, vec2_negate(collision->contact.normal),
                    enemy_blow(HARM_BEAM, enemy->kind, collision->a.shape,
                               vec2_sub(collision->path.to, collision->path.from),
                               collision->b.shape));
}

// It counts as a slam, since a shove did it.
void link_hits_enemy(World *world, const Collision *collision) {
    const Enemy *enemy = &world->enemies.items[collision->a.slot];
    const Enemy *far_end = link_far_end(world, enemy);
    Enemy *victim = &world->enemies.items[collision->b.slot];
    const int player = far_end ? link_sweeper(enemy, far_end) : NO_PLAYER;
    if (player == NO_PLAYER || victim == enemy || victim == far_end || victim->seared > 0 ||
        victim->hp == 0 || !is_lit(world, collision))
        return;
    victim->seared = SEARED_TICKS;
    emit_event_at(world, EVENT_SEARED, victim->body.shape.center, victim->kind);
    enemy_damage(world, victim, 0,
                 (Damage){CAUSE_SLAM, enemy_abilities(world, enemy)->links, player,
                          collision->met_at, collision->contact.normal});
}
