#include "sim/ships/rebound.h"

#include "base/math/angle.h"
#include "content/ship/rush.h"
#include "sim/contact/slam.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/dash.h"
#include "sim/ships/dash_aim.h"
#include "sim/ships/tricks.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define GRAZE 0.2f // below this cosine with a wall's normal, the ship slides along it
#define FIRST_STRENGTH 0.9f
#define STRENGTH_GAIN 0.2f // for each rebound
#define PROBE 2.0f

// A corner, or a gap hardly wider than the ship, turns it without counting as a rebound.
enum { SHORTEST_LEG_TICKS = 2 };

static float rebound_speed(const World *world, int player, int rebounds) {
    return build_rebound_speed(world->builds[player], rebounds);
}

static bool grazes(Vec2 direction, Vec2 normal) {
    return -vec2_dot(direction, normal) < GRAZE;
}

static Vec2 way_off(Vec2 direction, Vec2 normal) {
    return vec2_normalize(grazes(direction, normal)
                              ? vec2_add_scaled(direction, normal, -vec2_dot(direction, normal))
                              : vec2_reflect(direction, normal));
}

int rebound_course(const World *world, int player, Vec2 direction, DashLeg *legs, int capacity) {
    const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
    Shape ship = world->players[player].body.shape;
    float left = ship_stat(world, player, STAT_DASH_DISTANCE);
    int count = 0;
    for (int rebounds = 0; count < capacity;) {
        Hit hit;
        const bool meets = walls_sweep(&walls, &ship, vec2_scale(direction, left), &hit) >= 0;
        const bool turns = meets && !grazes(direction, hit.normal);
        Vec2 to = vec2_add_scaled(ship.center, direction, meets ? left * hit.t : left);
        if (turns) { // the ship slides along the wall for the rest of that tick
            const float step = rebound_speed(world, player, rebounds);
            const Shape there = shape_at(ship, to);
            to = walls_move(&walls, &there, vec2_scale(direction, step - fmodf(left * hit.t, step)))
                     .center;
        }
        legs[count++] = (DashLeg){ship.center, to, turns ? hit.normal : vec2(0, 0), rebounds};
        if (!meets || (turns && rebounds == ship_whole(world, player, STAT_REBOUNDS)))
            break;
        left = turns ? rebound_speed(world, player, ++rebounds) *
                           ship_stat(world, player, STAT_REBOUND_TIME)
                     : left * (1 - hit.t);
        direction = way_off(direction, hit.normal);
        ship.center = to;
    }
    return count;
}

bool rebound_bowls(const World *world, int player, BodyRef body) {
    return slam_shove_speed(world, body, 1, player) > 0 && dash_goes_through(world, player, body) &&
           !enemy_def(world, &world->enemies.items[body.slot])->boss;
}

static void rebound(World *world, int index, Vec2 direction, Vec2 normal) {
    Player *player = &world->players[index];
    const int leg_ticks = ship_whole(world, index, STAT_REBOUND_TIME);
    player->dash_direction = direction;
    if (player->rebounds > 0 && leg_ticks - player->dashing < SHORTEST_LEG_TICKS)
        return;
    if (player->rebounds >= ship_whole(world, index, STAT_REBOUNDS)) {
        dash_end(world, index, SHOVE_GRACE_TICKS);
        return;
    }
    player->rebounds++;
    player->dashing = leg_ticks;
    emit_event(world, (Event){.type = EVENT_REBOUND,
                              .position = contact_point(&player->body.shape, normal),
                              .direction = normal,
                              .amount = (float)player->rebounds,
                              .player = index});
    cue_at(world, CUE_DASH_WALL, index, player->body.shape.center, normal);
    cue_at(world, CUE_REBOUND, index, player->body.shape.center, normal);
}

// Only the stick's part across the dash turns it, so one that is still held toward the wall does
// little.
static void steer(const World *world, int index, Player *player) {
    const float across = vec2_cross(player->dash_direction, player->move);
    if (player->rebounds > 0 && vec2_dot(player->dash_direction, player->move) > -HEAD_ON)
        player->dash_direction = vec2_normalize(vec2_rotate(
            player->dash_direction, across * ship_stat(world, index, STAT_REBOUND_STEERING)));
}

static bool update(World *world, int index) {
    Player *player = &world->players[index];
    // A press after a rebound ends the dash. It starts another only if the stick gives it a way to
    // go, or a ship with a charge could never stop.
    const bool brakes = player->dashing > 0 && player->rebounds > 0 && player->dash_buffer > 0;
    if (brakes && (vec2_is_zero(player->move) || player->dash_charges == 0))
        player->dash_buffer = 0;
    if (brakes || count_down(&player->dashing))
        dash_end(world, index, player->rebounds > 0 ? SHOVE_GRACE_TICKS : 0);
    dash_recharge(world, index);
    if (dash_is_asked_for(player) && player->dashing == 0)
        dash_start(world, index, dash_aim(world, index, 1).direction);
    if (player->dashing == 0)
        return false;
    steer(world, index, player);
    player->body.velocity =
        vec2_scale(player->dash_direction, rebound_speed(world, index, player->rebounds));
    return true;
}

static void meets_body(World *world, int index, BodyRef entity) {
    Player *player = &world->players[index];
    const Vec2 center = player->body.shape.center;
    const Body *body = body_view(world, entity);
    if (entity.list == LIST_OBSTACLES) {
        dash_meets_body(world, index, entity);
        return;
    }
    const Vec2 way = dash_shove_direction(world, index, center, player->dash_direction, entity);
    const Vec2 normal = vec2_direction(body->shape.center, center);
    const bool bowls = rebound_bowls(world, index, entity);
    const bool comes_off = !bowls && body->shoved == 0 && !grazes(player->dash_direction, normal);
    if (!vec2_is_zero(way)) {
        // What a plain dash can move, this one can.
        const float strength = FIRST_STRENGTH + STRENGTH_GAIN * (float)player->rebounds;
        slam_shove(world, entity, way, bowls ? strength : max_float(strength, 1), index);
        cue_about(world, CUE_DASH_HIT, index, entity, way);
    }
    if (comes_off)
        rebound(world, index, way_off(player->dash_direction, normal), normal);
}

static void meets_wall(World *world, int index, Vec2 normal) {
    Player *player = &world->players[index];
    const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
    const Shape before = shape_at(player->body.shape, player->body.previous);
    const float step = rebound_speed(world, index, player->rebounds) + PROBE;
    Hit hit;
    // Glass that the ship has just broken is no longer there to come off.
    if (vec2_dot(player->dash_direction, normal) >= 0 ||
        (walls_sweep(&walls, &before, vec2_scale(player->dash_direction, step), &hit) < 0 &&
         walls_sweep(&walls, &player->body.shape, vec2_scale(normal, -PROBE), &hit) < 0))
        return;
    if (grazes(player->dash_direction, normal))
        player->dash_direction = way_off(player->dash_direction, normal);
    else
        rebound(world, index, way_off(player->dash_direction, normal), normal);
}

static void bounces(World *world, int index, Vec2 direction) {
    rebound(world, index, direction, direction);
}

const TrickHooks REBOUND_HOOKS = {update, meets_body, meets_wall, bounces};
