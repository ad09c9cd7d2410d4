// The dash: a short, straight burst of speed, during which the ship cannot be hurt and shoves what
// it meets.
#include "sim/ships/dash.h"

#include "sim/contact/slam.h"
#include "sim/mission/score.h"
#include "sim/mission/strokes.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/dash_aim.h"
#include "sim/ships/tricks.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define BOUNCE_GAIN 1.25f

static void cue_along_dash(World *world, Cue cue, int index) {
    const Player *player = &world->players[index];
    cue_at(world, cue, index, player->body.shape.center, player->dash_direction);
}

void dash_end(World *world, int index, int grace_ticks) {
    Player *player = &world->players[index];
    grace_ticks = max_int(grace_ticks, ship_whole(world, index, STAT_DASH_GRACE));
    player->dashing = 0;
    player->invulnerable = max_int(player->invulnerable, grace_ticks);
    const Vec2 way = player->body.on_ice ? player->dash_direction : player->move;
    player->body.velocity = vec2_scale(way, ship_stat(world, index, STAT_SPEED));
    cue_along_dash(world, CUE_DASH_END, index);
}

void dash_recharge(World *world, int index) {
    Player *player = &world->players[index];
    if (strokes_are_spent(world)) {
        player->dash_charges = player->dash_recharge = 0;
    } else if (player->dash_charges >= ship_whole(world, index, STAT_DASHES)) {
        player->dash_recharge = 0;
    } else if (player->dashing == 0 && player->line.state == LINE_STOWED) {
        if (player->dash_recharge == 0)
            player->dash_recharge = ship_whole(world, index, STAT_DASH_RECHARGE);
        if (count_down(&player->dash_recharge)) {
            player->dash_charges++;
            emit_player_event(world, EVENT_DASH_READY, index);
        }
    }
}

bool dash_is_asked_for(const Player *player) {
    return player->dash_buffer > 0 && player->dash_charges > 0;
}

void dash_spend(World *world, int index, Vec2 direction) {
    Player *player = &world->players[index];
    player->dash_direction = direction;
    player->dashing = ship_whole(world, index, STAT_DASH_TIME);
    player->dash_charges--;
    world->progress.dashes += score_is_open(world);
    player->dash_buffer = 0;
    player->dash_bumped = false;
    player->rebounds = 0;
    player->body.bounces = player->body.reeling = 0;
    cues_note_action(player);
    cue_along_dash(world, CUE_DASH, index);
}

void dash_start(World *world, int index, Vec2 direction) {
    dash_spend(world, index, direction);
    emit_player_event(world, EVENT_DASH, index);
}

bool dash_update(World *world, int index) {
    Player *player = &world->players[index];
    // Ended here and not after the move, so that the dash's last step still shoves.
    if (count_down(&player->dashing))
        dash_end(world, index, 0);
    dash_recharge(world, index);
    if (dash_is_asked_for(player) && player->dashing == 0)
        dash_start(world, index, dash_aim(world, index, 1).direction);
    const float gain = player->body.bounces > 0 ? BOUNCE_GAIN : 1;
    if (player->dashing > 0)
        player->body.velocity =
            vec2_scale(player->dash_direction, build_dash_speed(world->builds[index]) * gain);
    return player->dashing > 0;
}

// Shoves the body, and ends the dash unless the body is light.
void dash_meets_body(World *world, int index, BodyRef entity) {
    const Player *player = &world->players[index];
    const Vec2 direction = dash_shove_direction(world, index, player->body.shape.center,
                                                player->dash_direction, entity);
    if (vec2_is_zero(direction))
        return;
    slam_shove(world, entity, direction, 1, index);
    cue_about(world, CUE_DASH_HIT, index, entity, direction);
    if (!dash_goes_through(world, index, entity))
        dash_end(world, index, SHOVE_GRACE_TICKS);
}

void dash_meets_wall(World *world, int index, Vec2 normal) {
    Player *player = &world->players[index];
    if (player->dash_bumped || -vec2_dot(normal, player->dash_direction) < HEAD_ON)
        return;
    player->dash_bumped = true;
    cue_at(world, CUE_DASH_WALL, index, player->body.shape.center, normal);
}

// The dash starts afresh, the other way.
void dash_bounces(World *world, int index, Vec2 direction) {
    world->players[index].dash_direction = direction;
    world->players[index].dashing = ship_whole(world, index, STAT_DASH_TIME);
}

const TrickHooks DASH_HOOKS = {dash_update, dash_meets_body, dash_meets_wall, dash_bounces};
