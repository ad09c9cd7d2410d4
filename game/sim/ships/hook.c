// The hook's trick. The button throws a line along the aim. What is light is swung and thrown, and
// anything else reels the ship in, which is a dash in every way.
#include "content/ship/rush.h"
#include "sim/contact/handlers.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/dash.h"
#include "sim/ships/hook_aim.h"
#include "sim/ships/swing.h"
#include "sim/ships/tricks.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

enum {
    BITE_TICKS = 3,
    TAP_TICKS = 11, // a longer press is a hold
    OVERRUN_TICKS = 2,
};

static float reel_speed(const World *world, int index) {
    const float gain = world->players[index].line.fast ? REEL_GAIN : 1;
    return min_float(build_dash_speed(world->builds[index]) * gain, MAX_DASH_SPEED);
}

static void reel_in(World *world, int index, Vec2 anchor, bool fast) {
    Player *player = &world->players[index];
    player->line.state = LINE_REELING;
    player->line.anchor = anchor;
    player->line.fast = fast;
    player->dashing = ship_whole(world, index, STAT_DASH_TIME);
    const float ticks = vec2_distance(player->body.shape.center, anchor) / reel_speed(world, index);
    if (fast)
        player->dashing =
            clamp_int(floor_int(ticks) + OVERRUN_TICKS, player->dashing, TICKS_PER_SECOND);
    emit_player_event(world, EVENT_DASH, index);
}

static void throw_line(World *world, int index) {
    Player *player = &world->players[index];
    const HookAim aim = hook_aim(world, index, player->aim);
    const bool catches = aim.bite == BITE_CARGO || aim.bite == BITE_ENEMY;
    player->line =
        (TowLine){.state = LINE_BITING, .anchor = aim.end, .tows_cargo = aim.bite == BITE_CARGO};
    if (catches)
        player->line.load = group_handle(world, body_group(world, aim.body), aim.body.slot);
    emit_event(world, (Event){.type = EVENT_HOOKED,
                              .position = aim.end,
                              .direction = vec2_sub(player->body.shape.center, aim.end),
                              .amount = catches ? 1 : 0,
                              .player = index});
    dash_spend(world, index, aim.direction);
    if (!catches) {
        reel_in(world, index, aim.end, aim.bite == BITE_ANCHOR);
        return;
    }
    // A catch is as safe as a dash, though the ship flies on as usual.
    player->invulnerable =
        max_int(player->invulnerable, player->dashing + ship_whole(world, index, STAT_DASH_GRACE));
    player->dashing = 0;
}

static void let_go(World *world, int index) {
    Player *player = &world->players[index];
    player->line = (TowLine){0};
    cue_at(world, CUE_DASH_END, index, player->body.shape.center, player->dash_direction);
}

bool wall_cuts_line(World *world, const ShotHit *shot) {
    if (world->players[shot->slot].line.state == LINE_SWINGING)
        let_go(world, shot->slot);
    return true;
}

// The line passes over what is loose, such as a crate.
bool obstacle_cuts_line(World *world, const ShotHit *shot) {
    return world->obstacles.items[shot->target.slot].wall >= 0 && wall_cuts_line(world, shot);
}

static void take_up_slack(World *world, int index, BodyRef load) {
    Player *player = &world->players[index];
    const Vec2 center = player->body.shape.center;
    if (player->line.tows_cargo && !(player->buttons & BUTTON_DASH)) {
        player->dash_direction = vec2_direction(center, player->line.anchor);
        reel_in(world, index, player->line.anchor, true);
    } else if (player->line.age >= (player->line.tows_cargo ? TAP_TICKS : BITE_TICKS)) {
        swing_begin(world, index, load);
    }
}

static void tow(World *world, int index) {
    TowLine *line = &world->players[index].line;
    BodyRef load;
    if (hook_load(world, index, &load) && line->state == LINE_BITING)
        take_up_slack(world, index, load);
    if (line->state != LINE_REELING &&
        (!hook_load(world, index, &load) ||
         (line->state == LINE_SWINGING && !swing_update(world, index, load))))
        let_go(world, index);
}

static void stop_reeling(World *world, int index, int grace_ticks) {
    world->players[index].line = (TowLine){0};
    dash_end(world, index, grace_ticks);
}

// A teleporter has taken the ship from the line's course.
static bool has_jumped(const World *world, int index) {
    const Player *player = &world->players[index];
    const Vec2 offset = vec2_sub(player->line.anchor, player->body.shape.center);
    return vec2_length(offset) > hook_reach(world, index) + 2 * TILE;
}

static bool update(World *world, int index) {
    Player *player = &world->players[index];
    TowLine *line = &player->line;
    if (line->state != LINE_STOWED)
        line->age++;
    if (line->state == LINE_REELING && player->dashing == 0) // a body or spikes have stopped it
        *line = (TowLine){0};
    if (count_down(&player->dashing) || (line->state == LINE_REELING && has_jumped(world, index)))
        stop_reeling(world, index, 0);
    if (line->state == LINE_BITING || line->state == LINE_SWINGING)
        tow(world, index);
    dash_recharge(world, index);
    if (dash_is_asked_for(player) && line->state == LINE_STOWED)
        throw_line(world, index);
    if (line->state == LINE_REELING)
        player->body.velocity = vec2_scale(player->dash_direction, reel_speed(world, index));
    return line->state == LINE_REELING;
}

static void meets_wall(World *world, int index, Vec2 normal) {
    Player *player = &world->players[index];
    dash_meets_wall(world, index, normal);
    // It has arrived, and does not slide on along the wall. A corner on the way does not stop it.
    if (player->dash_bumped && vec2_distance(player->body.shape.center, player->line.anchor) < TILE)
        stop_reeling(world, index, SHOVE_GRACE_TICKS);
}

static void bounces(World *world, int index, Vec2 direction) {
    Player *player = &world->players[index];
    dash_bounces(world, index, direction);
    player->line.anchor = vec2_add_scaled(player->body.shape.center, direction,
                                          reel_speed(world, index) * (float)player->dashing);
}

const TrickHooks HOOK_HOOKS = {update, dash_meets_body, meets_wall, bounces};
