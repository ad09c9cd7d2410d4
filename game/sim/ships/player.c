#include "sim/ships/player.h"

#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/fixtures/fixtures.h"
#include "sim/mission/difficulty.h"
#include "sim/mission/score.h"
#include "sim/query.h"
#include "sim/ships/inventory.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define MAX_NUDGE 6.0f // a corner clipped by no more than this is slipped past
#define HURT_KNOCK 3.5f
#define LIGHT_MASS 0.5f // a dash goes on through anything lighter
#define GLANCE 0.25f    // how far an off-centre dash deflects what it shoves

enum {
    BUFFER_TICKS = 6,
    HURT_GRACE_TICKS = 66,
    SHOVE_GRACE_TICKS = 14,
    DASH_GRACE_TICKS = 3,
    AFTERBURNER_TICKS = 150,
    MAX_UPGRADE_STACKS = 99,
};

void player_init(World *world, int index, Vec2 position) {
    const Loadout *loadout = &world->setup.loadouts[index];
    Player *player = &world->players[index];
    *player = (Player){.body = body_make(shape_rect(position, vec2(SHIP_HALF, SHIP_HALF))),
                       .blow = {.enemy = NO_KIND, .obstacle = NO_KIND},
                       .dash_direction = {1, 0},
                       .since_shot = TICKS_PER_SECOND,
                       .pulse = 1};
    for (int i = 0; i < UPGRADE_COUNT; i++)
        player->upgrades[i] = clamp_int(loadout->upgrades[i], 0, MAX_UPGRADE_STACKS);
    player->max_hp = by_difficulty(world, 8, 6, 5) + player->upgrades[UPGRADE_HULL_PLATING];
    player->hp = loadout->hp > 0 ? min_int(loadout->hp, player->max_hp) : player->max_hp;
    player->dash_charges = player_max_dashes(player);
    inventory_init(world, player);
}

static void end_dash(Player *player, int grace_ticks) {
    player->dashing = 0;
    player->invulnerable = max_int(player->invulnerable, grace_ticks);
    player->body.velocity = vec2_scale(player->move, PLAYER_SPEED);
}

static void recharge_dash(World *world, int index) {
    Player *player = &world->players[index];
    if (player->dash_charges >= player_max_dashes(player)) {
        player->dash_recharge = 0;
    } else if (player->dashing == 0) {
        if (player->dash_recharge == 0)
            player->dash_recharge = DASH_RECHARGE_TICKS;
        if (count_down(&player->dash_recharge)) {
            player->dash_charges++;
            emit_player_event(world, EVENT_DASH_READY, index);
        }
    }
}

static void start_dash(World *world, int index) {
    Player *player = &world->players[index];
    player->dash_direction =
        vec2_is_zero(player->move) ? angle_vector(player->aim) : vec2_normalize(player->move);
    player->dashing = DASH_TICKS;
    player->dash_charges--;
    player->dash_buffer = 0;
    emit_player_event(world, EVENT_DASH, index);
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
    }
}

static void read_command(World *world, int index, Command command) {
    Player *player = &world->players[index];
    const int pressed = command.buttons & ~player->buttons;
    player->buttons = command.buttons;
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
    read_command(world, index, command);

    // Ended here and not after the move, so that the dash's last step still shoves.
    if (count_down(&player->dashing))
        end_dash(player, DASH_GRACE_TICKS);
    recharge_dash(world, index);
    if (player->dash_buffer > 0 && player->dash_charges > 0 && player->dashing == 0)
        start_dash(world, index);

    if (player->dashing > 0)
        body->velocity = vec2_scale(player->dash_direction, DASH_SPEED);
    else
        body->velocity = vec2_approach(body->velocity, vec2_scale(player->move, PLAYER_SPEED),
                                       PLAYER_ACCELERATION);
    travel(world, index);
}

bool player_hurt(World *world, int index, int damage, Vec2 direction, Blow blow) {
    Player *player = &world->players[index];
    if (!player_is_up(player) || player->dashing > 0 || player->invulnerable > 0 ||
        !score_is_open(world))
        return false;
    const int lost = min_int(scaled_damage(world, damage), player->hp);
    if (!world->setup.invulnerable)
        player->hp -= lost;
    score_hurt(world, lost);
    player->blow = blow;
    player->blow.tick = world->progress.tick;
    player->invulnerable = HURT_GRACE_TICKS;
    body_knock(world, ship_ref(index), vec2_scale(direction, HURT_KNOCK));
    emit_event(world, (Event){.type = EVENT_PLAYER_HURT,
                              .position = player->body.shape.center,
                              .direction = direction,
                              .amount = (float)lost,
                              .player = index});
    if (player->upgrades[UPGRADE_REACTIVE_ARMOUR] > 0)
        player->echo = 1;
    if (!player_is_up(player)) {
        player->body.velocity = player->move = vec2(0, 0);
        player->echo = 0;
        emit_player_event(world, EVENT_PLAYER_DOWN, index);
    }
    return true;
}

void player_dash_into(World *world, int index, BodyRef entity) {
    Player *player = &world->players[index];
    const Body *body = body_of(world, entity);
    const Vec2 away = vec2_direction(player->body.shape.center, body->shape.center);
    const float mass = body_mass(world, entity);
    // A body behind or beside the dash is not shoved, so a dash can always be used to escape.
    if (body->shoved > 0 || mass == 0 || vec2_dot(away, player->dash_direction) <= 0.1f)
        return;
    const bool light = mass < LIGHT_MASS;
    const Vec2 direction = vec2_lerp(player->dash_direction, away, light ? 2 * GLANCE : GLANCE);
    slam_shove(world, entity, vec2_normalize(direction), 1, index);
    if (entity.list != LIST_OBSTACLES)
        body_ignite(world, entity, AFTERBURNER_TICKS * player->upgrades[UPGRADE_AFTERBURNER],
                    index);
    if (!light)
        end_dash(player, SHOVE_GRACE_TICKS);
}
