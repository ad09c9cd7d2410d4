#include "sim/ships/pulse.h"

#include "sim/contact/slam.h"
#include "sim/mission/score.h"
#include "sim/query.h"
#include "sim/ships/inventory.h"
#include "sim/state/emit.h"
#include "sim/state/slots.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/weapon.h"

#define CHARGE_PER_GRAZE (1.0f / 16)
#define AMMO_PER_GRAZE 0.02f // of a full load
#define SIGHT (19 * TILE)    // to the corners of the view
#define RIM_STRENGTH 0.6f

enum { GRAZE_POINTS = 5, ECHO_TICKS = 40, MAX_RETURNED_BULLETS = 64 };

void pulse_graze(World *world, int player_index, int bullet) {
    Player *player = &world->players[player_index];
    BulletInfo *info = &world->enemy_bullets.info[bullet];
    if (info->grazed)
        return;
    info->grazed = true;
    world->progress.grazes += score_is_open(world);
    score_add(world, GRAZE_POINTS);
    inventory_refill(world, player, AMMO_PER_GRAZE * (float)player->upgrades[UPGRADE_GRAZE_FEED]);
    emit_event(world, (Event){.type = EVENT_GRAZE,
                              .position = bullet_position(&world->enemy_bullets, bullet),
                              .player = player_index});
    if (player->pulse < 1) {
        player->pulse = min_float(1, player->pulse + CHARGE_PER_GRAZE);
        if (player->pulse == 1)
            emit_player_event(world, EVENT_PULSE_READY, player_index);
    }
}

static void clear_bullets(World *world, int index) {
    const Player *player = &world->players[index];
    const Vec2 center = player->body.shape.center;
    Bullets *bullets = &world->enemy_bullets;
    int to_return = player->upgrades[UPGRADE_PULSE_SHOT] > 0 ? MAX_RETURNED_BULLETS : 0;
    for (int i = 0; i < bullets->count; i++) {
        const Vec2 position = bullet_position(bullets, i);
        if (bullets->info[i].life == 0 || vec2_distance(center, position) > SIGHT ||
            !world_line_is_clear(world, BLOCKS_SIGHT, center, position))
            continue;
        bullets->info[i].life = 0;
        emit_event_at(world, EVENT_BULLET_CLEARED, position, NO_KIND);
        if (to_return-- > 0)
            weapon_return_bullet(world, index, i);
    }
}

static void shove_outward(World *world, const Blast *pulse, BodyRef entity, int part) {
    (void)part;
    const Vec2 offset = vec2_sub(body_of(world, entity)->shape.center, pulse->center);
    const float far = min_float(1, vec2_length(offset) / pulse->radius);
    slam_shove(world, entity, vec2_normalize(offset), lerp_float(1, RIM_STRENGTH, far),
               pulse->player);
}

static void fire(World *world, int index) {
    const Blast pulse = {
        .center = world->players[index].body.shape.center, .radius = PULSE_RADIUS, .player = index};
    emit_event(world, (Event){.type = EVENT_PULSE,
                              .position = pulse.center,
                              .amount = pulse.radius,
                              .player = index});
    clear_bullets(world, index);
    blast_visit(world, &pulse, LIST_ENEMIES, shove_outward);
    blast_visit(world, &pulse, LIST_OBSTACLES, shove_outward);
}

void pulse_update(World *world, int player_index) {
    Player *player = &world->players[player_index];
    if (count_down(&player->echo))
        fire(world, player_index);
    if (player->pulse_buffer > 0 && player->pulse >= 1) {
        player->pulse = 0;
        player->pulse_buffer = 0;
        player->echo = player->upgrades[UPGRADE_ECHO_PULSE] > 0 ? ECHO_TICKS : 0;
        fire(world, player_index);
    }
}
