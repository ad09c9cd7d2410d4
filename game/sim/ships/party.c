#include "sim/ships/party.h"

#include "sim/contact/handlers.h"
#include "sim/fixtures/landing.h"
#include "sim/mission/reachability.h"
#include "sim/mission/spawn_room.h"
#include "sim/query.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"

#define MAX_APART_X (40 * TILE) // what the shared camera can hold
#define MAX_APART_Y (21 * TILE)

enum {
    CHECK_EVERY_TICKS = 20,
    STRANDED_TICKS = 60,
    REVIVED_GRACE_TICKS = 120,
    FETCHED_GRACE_TICKS = 60
};

Vec2 party_offset(int place_in_line) {
    static const Vec2 OFFSETS[MAX_PLAYERS] = {{0, 0}, {0, TILE}, {0, -TILE}, {TILE, 0}};
    return OFFSETS[place_in_line];
}

void party_place(World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        player_init(world, i, world->level->start);
        spawn_place_ship(world, i, party_offset(i));
    }
}

void friend_revives_wreck(World *world, const Collision *collision) {
    if (world_line_is_clear(world, BLOCKS_FLYERS, collision->a.shape.center,
                            collision->b.shape.center))
        world->players[collision->a.slot].helped = true;
}

void obstacle_covers_wreck(World *world, const Collision *collision) {
    if (obstacle_traits(world, &world->obstacles.items[collision->b.slot])->moving_wall &&
        collision->contact.depth > 1)
        world->players[collision->a.slot].covered = true;
}

// A downed ship stays where it fell and doors wait for it, so it never comes back inside a wall.
static void revive(World *world, int index) {
    Player *player = &world->players[index];
    player->revive = clamp_int(player->revive + (player->helped ? 1 : -1), 0, REVIVE_TICKS);
    if (player->revive == REVIVE_TICKS && !player->covered &&
        spawn_place_ship(world, index, vec2(0, 0))) {
        player->revive = 0;
        player->hp = (player->max_hp + 1) / 2;
        player->invulnerable = REVIVED_GRACE_TICKS;
        emit_player_event(world, EVENT_PLAYER_REVIVED, index);
    }
}

static bool too_far(Vec2 a, Vec2 b) {
    return fabsf(a.x - b.x) > MAX_APART_X || fabsf(a.y - b.y) > MAX_APART_Y;
}

// It did not choose to go, so it cannot be hurt for a moment.
static bool bring_along(World *world, int index, Vec2 place, int place_in_line) {
    Player *player = &world->players[index];
    if (!body_teleport(world, ship_ref(index), place, party_offset(place_in_line)))
        return false;
    player->stranded = 0;
    player->invulnerable = max_int(player->invulnerable, FETCHED_GRACE_TICKS);
    return true;
}

PlayerSet party_follow(World *world, int leader) {
    const Body *first = &world->players[leader].body;
    PlayerSet brought = 0;
    world->progress.leader = leader;
    world->players[leader].stranded = 0;
    for (int i = 0, in_line = 1; i < world->setup.player_count; i++)
        if (too_far(world->players[i].body.shape.center, first->shape.center) &&
            bring_along(world, i, first->landing, in_line++))
            brought |= 1u << i;
    return brought;
}

void party_teleport(World *world, Vec2 place) {
    landings_begin(world);
    for (int i = 0; i < world->setup.player_count; i++)
        bring_along(world, i, place, i);
    landings_end(world);
}

static bool walled_off(World *world, const Player *player, const Player *leader) {
    const Vec2 here = player->body.shape.center;
    const Vec2 there = leader->body.shape.center;
    return !world_line_is_clear(world, BLOCKS_WALKERS, here, there) &&
           !reachability_connects(world, there, here);
}

static void fetch_if_stranded(World *world, int index) {
    Progress *progress = &world->progress;
    Player *player = &world->players[index];
    const Player *leader = &world->players[progress->leader];
    const bool far = too_far(player->body.shape.center, leader->body.shape.center);
    const bool apart = walled_off(world, player, leader);
    if (far && !apart && !vec2_is_zero(player->move) && vec2_is_zero(leader->move)) {
        progress->leader = index; // an idle leader must not hold the others back
        return;
    }
    player->stranded = far || apart ? player->stranded + CHECK_EVERY_TICKS : 0;
    if (player->stranded >= STRANDED_TICKS) {
        player->stranded = 0;
        player->body = body_make(leader->body.shape);
        player->body.landing = leader->body.landing; // or the teleporter there would send it back
        player->body.landing_radius = leader->body.landing_radius;
        spawn_place_ship(world, index, vec2(0, 0));
        player->invulnerable = FETCHED_GRACE_TICKS;
        emit_player_event(world, EVENT_PLAYER_REVIVED, index);
    }
}

void party_update(World *world) {
    Progress *progress = &world->progress;
    const Player *leader = &world->players[progress->leader];
    const int nearest = world_nearest_player(world, leader->body.shape.center);
    if (nearest == NO_PLAYER)
        return;
    // A leader who goes down in a room that has just locked stays leader until the others are in.
    if (!player_is_up(leader) && !walled_off(world, &world->players[nearest], leader))
        progress->leader = nearest;
    for (int i = 0; i < world->setup.player_count; i++) {
        if (!player_is_up(&world->players[i]))
            revive(world, i);
        if (i != progress->leader && progress->tick % CHECK_EVERY_TICKS == 0)
            fetch_if_stranded(world, i);
    }
}
