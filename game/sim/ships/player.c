#include "sim/ships/player.h"

#include "sim/contact/steering.h"
#include "sim/fixtures/fixtures.h"
#include "sim/mission/difficulty.h"
#include "sim/mission/score.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/inventory.h"
#include "sim/ships/tricks.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define MAX_NUDGE 6.0f // a corner clipped by no more than this is slipped past
#define HURT_KNOCK 3.5f

enum { BUFFER_TICKS = 6 };

static const TrickHooks *trick_of(const World *world, int index) {
    static const TrickHooks *const HOOKS[TRICK_COUNT] = {
#define TRICK(UPPER, name, hooks) &(hooks),
#include "content/ship/trick_table.h"
#undef TRICK
    };
    return HOOKS[ship_def(world, index)->trick];
}

void player_init(World *world, int index, Vec2 position) {
    const Loadout *loadout = &world->setup.loadouts[index];
    Player *player = &world->players[index];
    *player = (Player){.body = body_make(shape_rect(position, vec2(SHIP_HALF, SHIP_HALF))),
                       .blow = {.enemy = NO_KIND, .obstacle = NO_KIND},
                       .dash_direction = {1, 0},
                       .since_shot = TICKS_PER_SECOND,
                       .pulse = world->level->challenge.no_pulse ? 0 : 1};
    player->max_hp = ship_whole(world, index, STAT_HULL);
    player->hp = loadout->hp > 0 ? min_int(loadout->hp, player->max_hp) : player->max_hp;
    if (world->level->hull > 0)
        player->hp = player->max_hp = world->level->hull;
    player->dash_charges = ship_whole(world, index, STAT_DASHES);
    inventory_init(world, index);
}

static void travel(World *world, int index) {
    Player *player = &world->players[index];
    const BodyRef ship = ship_ref(index);
    const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
    if (!vec2_is_zero(player->move) || player->dashing > 0) {
        const Vec2 nudge =
            walls_corner_nudge(&walls, &player->body.shape, player->body.velocity, MAX_NUDGE);
        if (vec2_dot(nudge, player->move) >= 0)
            body_displace(world, ship, nudge);
    }
    const Move move = body_travel(world, ship);
    for (int i = 0; i < move.contact_count; i++) {
        const int owner = solids_owner(world, move.contacts[i].wall);
        if (owner >= 0)
            fixture_bumped(world, &world->obstacles.items[owner], index);
        if (player->dashing > 0)
            trick_of(world, index)->meets_wall(world, index, move.contacts[i].contact.normal);
    }
}

static void read_command(World *world, int index, Command command) {
    Player *player = &world->players[index];
    const int pressed = command.buttons & ~player->buttons;
    player->buttons = command.buttons & ~(world->level->challenge.no_guns ? BUTTON_FIRE : 0);
    player->move = command_move(command);
    player->aim = command_aim(command);
    count_down(&player->dash_buffer);
    count_down(&player->pulse_buffer);
    if (pressed & BUTTON_DASH)
        player->dash_buffer = BUFFER_TICKS + 1;
    if (pressed & BUTTON_PULSE)
        player->pulse_buffer = BUFFER_TICKS + 1;
    if (pressed & BUTTON_SWAP)
        inventory_swap(world, index);
}

void player_update(World *world, int index, Command command) {
    Player *player = &world->players[index];
    Body *body = &player->body;
    body->previous = body->shape.center;
    player->helped = player->covered = player->pulsing = false;
    if (!player_is_up(player))
        return;
    count_down(&player->invulnerable);
    count_down(&player->frenzy);
    read_command(world, index, command);
    if (!trick_of(world, index)->update(world, index))
        body_steer(body, vec2_scale(player->move, ship_stat(world, index, STAT_SPEED)),
                   ship_stat(world, index, STAT_ACCELERATION));
    travel(world, index);
    if (player->dashing > 0)
        cue_trail(world, index, body);
    body_forget_floor(body);
    body->on_ice = crew_stat(world, STAT_ICE) > 0;
}

static void lose_guard(World *world, int index, Vec2 direction) {
    Player *player = &world->players[index];
    player->guarded = false;
    player->invulnerable = ship_whole(world, index, STAT_HURT_GRACE);
    emit_event(world, (Event){.type = EVENT_GUARD_HIT,
                              .position = player->body.shape.center,
                              .direction = direction,
                              .player = index});
}

bool player_hurt(World *world, int index, int damage, Vec2 direction, Blow blow) {
    Player *player = &world->players[index];
    if (!player_is_up(player) || player->dashing > 0 || player->invulnerable > 0 ||
        !score_is_open(world))
        return false;
    // A guard only softens a multiplied hit. Guards come back faster than a good pilot is hit, so
    // otherwise nothing could hurt one.
    damage *= ship_whole(world, index, STAT_HIT_DAMAGE) - player->guarded;
    if (player->guarded) {
        lose_guard(world, index, direction);
        if (damage == 0)
            return true;
    }
    const int lost = min_int(scaled_damage(world, damage), player->hp);
    if (!world->setup.invulnerable)
        player->hp -= lost;
    score_hurt(world, lost);
    player->blow = blow;
    player->blow.tick = world->progress.tick;
    player->invulnerable = ship_whole(world, index, STAT_HURT_GRACE);
    body_knock(world, ship_ref(index), vec2_scale(direction, HURT_KNOCK));
    emit_event(world, (Event){.type = EVENT_PLAYER_HURT,
                              .position = player->body.shape.center,
                              .direction = direction,
                              .amount = (float)lost,
                              .player = index});
    if (player_is_up(player)) {
        cue_at(world, CUE_HURT, index, player->body.shape.center, vec2_negate(direction));
    } else {
        player->body.velocity = player->move = vec2(0, 0);
        player->echo = player->frenzy = 0;
        player->line = (TowLine){0};
        emit_player_event(world, EVENT_PLAYER_DOWN, index);
    }
    return true;
}

void player_dash_into(World *world, int index, BodyRef entity) {
    trick_of(world, index)->meets_body(world, index, entity);
}

void player_bounced(World *world, int index, Vec2 direction) {
    if (world->players[index].dashing > 0)
        trick_of(world, index)->bounces(world, index, direction);
}

void player_add_dashes(World *world, int index, int count) {
    Player *player = &world->players[index];
    player->dash_charges =
        min_int(player->dash_charges + count, ship_whole(world, index, STAT_DASHES));
}
