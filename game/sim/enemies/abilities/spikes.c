// Spikes on an enemy's front end a dash, and hurt the ship that made it.
#include "base/math/angle.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"

#define HEAD_ON 0.3f // the least cosine between a dash and the way to the enemy

bool spikes_face(const World *world, BodyRef entity, Vec2 from) {
    if (entity.list != LIST_ENEMIES)
        return false;
    const Enemy *enemy = &world->enemies.items[entity.slot];
    const float arc = enemy_abilities(world, enemy)->spikes;
    return arc > 0 && enemy_can_act(enemy) &&
           vec2_dot(angle_vector(enemy->facing), vec2_direction(enemy->body.shape.center, from)) >=
               angle_vector(arc / 2).x;
}

// A dash that only brushes past, or leads away, is safe.
bool spikes_stop_dash(World *world, const Collision *collision) {
    Player *player = &world->players[collision->a.slot];
    const Enemy *enemy = &world->enemies.items[collision->b.slot];
    const Vec2 back = vec2_direction(enemy->body.shape.center, player->body.previous);
    if (!spikes_face(world, collider_ref(&collision->b), player->body.previous) ||
        -vec2_dot(vec2_normalize(player->body.velocity), back) < HEAD_ON)
        return false;
    player->dashing = 0;
    player->body.velocity = vec2(0, 0);
    emit_event(world, (Event){.type = EVENT_BLOCKED,
                              .position = contact_point(&player->body.shape, back),
                              .direction = back,
                              .kind = enemy->kind,
                              .player = collision->a.slot});
    player_hurt(
        world, collision->a.slot, max_int(1, enemy_def(world, enemy)->touch_damage), back,
        enemy_blow(HARM_CONTACT, enemy->kind, collision->b.shape, vec2(0, 0), collision->a.shape));
    return true;
}
