#include "sim/ships/pulse.h"

#include "base/math/angle.h"
#include "sim/contact/handlers.h"
#include "sim/contact/slam.h"
#include "sim/mission/score.h"
#include "sim/mission/strokes.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/line_of_fire.h"
#include "sim/weapons/weapon.h"

#define RIM_STRENGTH 0.6f
#define FOCUS_DISTANCE (3 * TILE)

void pulse_charge(World *world, int player_index, float share) {
    Player *player = &world->players[player_index];
    if (world->level->challenge.no_pulse || strokes_are_spent(world)) {
        player->pulse = 0;
    } else if (player->pulse < 1) {
        player->pulse = min_float(1, player->pulse + share);
        if (player->pulse == 1)
            emit_player_event(world, EVENT_PULSE_READY, player_index);
    }
}

void pulse_graze(World *world, int player_index, int bullet) {
    BulletInfo *info = &world->enemy_bullets.info[bullet];
    if (info->grazed)
        return;
    info->grazed = true;
    score_graze(world, info);
    emit_event(world, (Event){.type = EVENT_GRAZE,
                              .position = bullet_position(&world->enemy_bullets, bullet),
                              .player = player_index});
    pulse_charge(world, player_index, ship_stat(world, player_index, STAT_GRAZE_CHARGE));
    cue_at(world, CUE_GRAZE, player_index, world->players[player_index].body.shape.center,
           vec2_negate(bullet_velocity(&world->enemy_bullets, bullet)));
}

// It passes glass, which stops only shots, and false walls, which stop only sight.
bool pulse_reaches(const World *world, Vec2 from, Vec2 bullet) {
    return world_line_is_clear(world, BLOCKS_SIGHT, from, bullet) ||
           world_line_is_clear(world, BLOCKS_SHOTS, from, bullet);
}

Vec2 pulse_focus(const World *world, int player_index) {
    const Player *player = &world->players[player_index];
    return vec2_add_scaled(player->body.shape.center, angle_vector(player->aim), FOCUS_DISTANCE);
}

void pulse_clears_bullet(World *world, const Collision *collision) {
    const Vec2 position = collision->a.shape.center;
    Player *player = &world->players[collision->b.slot];
    if (!pulse_reaches(world, collision->b.shape.center, position))
        return;
    world->enemy_bullets.info[collision->a.slot].life = 0;
    emit_event_at(world, EVENT_BULLET_CLEARED, position, NO_KIND);
    if (player->returns > 0) {
        player->returns--;
        weapon_return_bullet(world, collision->b.slot, collision->a.slot);
    }
}

void pulse_shoves_body(World *world, const Collision *collision) {
    const Shape *pulse = &collision->a.shape;
    const BodyRef entity = collider_ref(&collision->b);
    if (collision->b.part > 0 || body_mass(world, entity) == 0 ||
        !damage_reaches(world, pulse->center, entity, &collision->b.shape))
        return;
    const Vec2 offset = vec2_sub(collision->b.shape.center, pulse->center);
    const float far = min_float(1, vec2_length(offset) / pulse->half.x);
    const float strength = ship_stat(world, collision->a.slot, STAT_PULSE_SHOVE);
    const Vec2 way =
        ship_whole(world, collision->a.slot, STAT_PULSE_PULLS)
            ? vec2_direction(collision->b.shape.center, pulse_focus(world, collision->a.slot))
            : vec2_normalize(offset);
    slam_shove(world, entity, way, strength * lerp_float(1, RIM_STRENGTH, far), collision->a.slot);
}

static void fire(World *world, int index) {
    Player *player = &world->players[index];
    player->pulsing = true;
    player->returns = ship_whole(world, index, STAT_PULSE_RETURNS);
    emit_event(world, (Event){.type = EVENT_PULSE,
                              .position = player->body.shape.center,
                              .amount = ship_stat(world, index, STAT_PULSE_RADIUS),
                              .player = index});
}

void pulse_update(World *world, int player_index) {
    Player *player = &world->players[player_index];
    pulse_charge(world, player_index, ship_stat(world, player_index, STAT_PULSE_RECHARGE));
    if (count_down(&player->echo))
        fire(world, player_index);
    if (player->pulse_buffer > 0 && player->pulse >= 1) {
        player->pulse = 0;
        player->pulse_buffer = 0;
        world->progress.pulses += score_is_open(world);
        fire(world, player_index);
        cues_note_action(player);
        cue_at_ship(world, CUE_PULSE, player_index);
    }
}
