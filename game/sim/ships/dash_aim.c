#include "sim/ships/dash_aim.h"

#include "base/math/angle.h"
#include "sim/contact/flight.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/query.h"

#define GLANCE 0.25f    // how far an off-centre dash deflects what it shoves
#define SOLID_HIT 0.75f // the assist aims this share of the way from a body's centre to a bare miss

bool dash_goes_through(const World *world, int player, BodyRef body) {
    // A puzzle's crate must go where a tug would send it.
    if (body.list == LIST_OBSTACLES && ship_def(world, player)->trick == TRICK_REBOUND)
        return false;
    return body_mass(world, body) < ship_stat(world, player, STAT_DASH_THROUGH);
}

Vec2 dash_shove_direction(const World *world, int player, Vec2 ship, Vec2 direction,
                          BodyRef entity) {
    const Body *body = body_view(world, entity);
    const Vec2 away = vec2_direction(ship, body->shape.center);
    // A body behind or beside the dash is not shoved, so a dash can always be used to escape.
    if (body_is_in_flight(world, entity) || body_mass(world, entity) == 0 ||
        vec2_dot(away, direction) <= 0.1f)
        return vec2(0, 0);
    const float glance = dash_goes_through(world, player, entity) ? 2 * GLANCE : GLANCE;
    return vec2_normalize(vec2_lerp(direction, away, glance));
}

// A dash moves in steps. One step past a graze, the body may be beside the ship, and not shoved.
static bool is_graze(const World *world, int player, Vec2 contact, Vec2 direction, BodyRef body) {
    const Vec2 late = vec2_add_scaled(contact, direction, build_dash_speed(world->builds[player]));
    return vec2_is_zero(dash_shove_direction(world, player, late, direction, body));
}

static DashAim aim_along(const World *world, int player, Vec2 direction, float reach) {
    const Shape *ship = &world->players[player].body.shape;
    const Vec2 motion = vec2_scale(direction, reach * ship_stat(world, player, STAT_DASH_DISTANCE));
    const FirstHit met = flight_sweep(world, ship_ref(player), ship, motion);
    DashAim aim = {.direction = direction, .body = met.body, .along = met.hit.t * reach};
    if (met.sort == MEETS_BODY && slam_shove_speed(world, met.body, 1, player) > 0 &&
        !spikes_face(world, met.body, ship->center))
        aim.shove = dash_shove_direction(
            world, player, vec2_add_scaled(ship->center, motion, met.hit.t), direction, met.body);
    aim.hits = !vec2_is_zero(aim.shove);
    return aim;
}

float dash_bend_toward(const Shape *ship, Vec2 direction, const Enemy *enemy) {
    const Vec2 offset = vec2_sub(enemy->body.shape.center, ship->center);
    const float off = angle_wrap(angle_of(offset) - angle_of(direction));
    const float width = SOLID_HIT * (ship->half.x + enemy->body.shape.half.x);
    const float leeway = angle_of(vec2(vec2_length(offset), width));
    return off - clamp_float(off, -leeway, leeway);
}

// Only enemies draw a dash: a mine or a puzzle's crate is never hit by accident.
static float least_bend(const World *world, int player, Vec2 direction, float reach) {
    const Shape *ship = &world->players[player].body.shape;
    const float range = reach * ship_stat(world, player, STAT_DASH_DISTANCE) + ship->half.x;
    float least = 180;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const Shape *body = &enemy->body.shape;
        if (!enemy_is_present(enemy) || body_is_in_flight(world, enemy_ref(world, enemy)) ||
            vec2_distance(body->center, ship->center) > range + body->half.x ||
            slam_shove_speed(world, enemy_ref(world, enemy), 1, player) == 0)
            continue;
        const float bend = dash_bend_toward(ship, direction, enemy);
        least = fabsf(bend) < fabsf(least) ? bend : least;
    }
    return least;
}

DashAim dash_aim(const World *world, int player, float reach) {
    const Player *ship = &world->players[player];
    const Vec2 wanted =
        vec2_is_zero(ship->move) ? angle_vector(ship->aim) : vec2_normalize(ship->move);
    const DashAim straight = aim_along(world, player, wanted, reach);
    const Vec2 contact =
        vec2_add_scaled(ship->body.shape.center, wanted,
                        straight.along * ship_stat(world, player, STAT_DASH_DISTANCE));
    if (straight.hits && !is_graze(world, player, contact, wanted, straight.body))
        return straight;
    const float bend = least_bend(world, player, wanted, reach);
    const float assist = ship_stat(world, player, STAT_DASH_ASSIST);
    if (bend == 0 || fabsf(bend) > 2 * assist)
        return straight;
    // A bend that falls short of a solid hit may still make a glancing one.
    const DashAim bent =
        aim_along(world, player, vec2_rotate(wanted, clamp_float(bend, -assist, assist)), reach);
    return bent.hits && bent.body.list == LIST_ENEMIES ? bent : straight;
}
