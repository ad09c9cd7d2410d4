#include "sim/ships/swing.h"

#include "base/math/angle.h"
#include "sim/contact/flight.h"
#include "sim/contact/slam.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/hook_aim.h"
#include "sim/state/emit.h"

#define SWING_STRENGTH 0.9f // times a dash's shove
#define HAUL_STRENGTH 1.3f  // while it is being pulled in, or hurried round for the throw
#define TIGHT_GAP 12.0f     // between the hull and the load
#define PAY_OUT 1.6f        // units of line a tick
#define ON_THE_CIRCLE 12.0f
#define THROW_COSINE 0.6f // it is let go once it heads this nearly toward its target
#define SMASH_COSINE 0.5f

enum { TIGHT_TICKS = 16, LONGEST_RELEASE = 30, SMASH_GAP_TICKS = 8, CARGO_KNOCKS = 3 };

float swing_radius(const World *world, int player, BodyRef load) {
    const TowLine *line = &world->players[player].line;
    const float tight = SHIP_HALF + TIGHT_GAP + vec2_length(body_view(world, load)->shape.half);
    const float paid = PAY_OUT * (float)max_int(line->age - line->released - TIGHT_TICKS, 0);
    return max_float(tight, min_float(tight + paid, ship_stat(world, player, STAT_SWING_RADIUS)));
}

static float room_toward(const World *world, Vec2 from, Vec2 direction) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Hit hit;
    return walls_raycast(&walls, from, vec2_add_scaled(from, direction, 3 * TILE), &hit) < 0
               ? 1
               : hit.t;
}

void swing_begin(World *world, int player, BodyRef load) {
    Player *ship = &world->players[player];
    Body *body = body_of(world, load);
    const Vec2 center = ship->body.shape.center, out = vec2_direction(center, body->shape.center);
    // It passes the ship on the side with more room, or else on the side that it is on.
    const Vec2 right = vec2_rotate(out, 90);
    const float more =
        room_toward(world, center, right) - room_toward(world, center, vec2_negate(right));
    ship->line.clockwise = more != 0 ? more > 0 : vec2_cross(angle_vector(ship->aim), out) >= 0;
    ship->line.state = LINE_SWINGING;
    slam_shove(world, load, vec2_negate(out), 1, player);
    // As if it had been through a crowd already, or a crate would break on the first that it hit.
    body->knocks = load.list == LIST_OBSTACLES ? CARGO_KNOCKS : 1;
    cue_about(world, CUE_DASH_HIT, player, load, out);
    cue_about(world, CUE_CATCH, player, load, out);
}

// Along the tangent to the circle, and then round it.
static Vec2 swing_velocity(const World *world, int player, BodyRef load) {
    const Player *ship = &world->players[player];
    const Vec2 offset = vec2_sub(body_view(world, load)->shape.center, ship->body.shape.center);
    const float radius = swing_radius(world, player, load), distance = vec2_length(offset);
    const bool hauled = distance > radius + ON_THE_CIRCLE || ship->line.released > 0;
    const float speed =
        max_float(slam_shove_speed(world, load, hauled ? HAUL_STRENGTH : SWING_STRENGTH, player),
                  2 * MIN_SHOVE_SPEED);
    const float tangent = sqrtf(max_float(distance * distance - radius * radius, 0));
    const float turn = angle_of(vec2(radius, max_float(tangent, speed)));
    const Vec2 goal =
        vec2_scale(angle_vector(angle_of(offset) + (ship->line.clockwise ? turn : -turn)), radius);
    return vec2_scale(vec2_direction(offset, vec2_add(goal, ship->body.velocity)), speed);
}

// How squarely this step would take it into something that it cannot bowl over, or 0.
static float hard_hit_ahead(const World *world, BodyRef load, Vec2 velocity) {
    const FirstHit met = flight_sweep(world, load, &body_view(world, load)->shape, velocity);
    const bool hard = met.sort == MEETS_WALL ||
                      (met.sort == MEETS_BODY &&
                       (met.body.list == LIST_OBSTACLES || body_mass(world, met.body) == 0 ||
                        body_mass(world, met.body) >= HEAVY_MASS));
    return hard ? -vec2_dot(vec2_normalize(velocity), met.hit.normal) : 0;
}

static void throw_load(World *world, int player, BodyRef load, Vec2 direction) {
    Body *body = body_of(world, load);
    slam_shove(world, load, direction, hook_throw_strength(&world->players[player].line), player);
    body->knocks = 1; // so that it carries as far as a body out of a break
    emit_event(world, (Event){.type = EVENT_THROWN,
                              .position = body->shape.center,
                              .direction = body->velocity,
                              .player = player});
    cue_about(world, CUE_THROW, player, load, direction);
}

// An anchor has chained it, another ship has taken it, or it is rubber and clings to a wall.
static bool is_lost(const World *world, int player, BodyRef load) {
    const int shover = body_view(world, load)->shover;
    return !hook_can_swing(world, player, load) || (shover != player && shover != NO_PLAYER) ||
           (load.list == LIST_ENEMIES && world->enemies.items[load.slot].rebound == REBOUND_COILED);
}

bool swing_update(World *world, int player, BodyRef load) {
    Player *ship = &world->players[player];
    TowLine *line = &ship->line;
    Body *body = body_of(world, load);
    const Vec2 center = ship->body.shape.center, at = body->shape.center;
    if (vec2_distance(center, at) > hook_reach(world, player) + 3 * TILE ||
        is_lost(world, player, load))
        return false;
    if (line->released > 0 || !(ship->buttons & BUTTON_DASH) ||
        line->age >= ship_whole(world, player, STAT_SWING_TIME))
        line->released++;
    const Vec2 velocity = swing_velocity(world, player, load);
    const float hit = hard_hit_ahead(world, load, velocity);
    if (line->released > 0) {
        // With no room to come round, it goes from where it is.
        const Vec2 way = vec2_direction(at, hook_throw_target(world, player));
        if (vec2_dot(vec2_normalize(velocity), way) >= THROW_COSINE || hit > 0 ||
            line->released >= LONGEST_RELEASE) {
            throw_load(world, player, load, way);
            return false;
        }
    }
    if (velocity.x * body->velocity.x < 0) {
        emit_event(
            world,
            (Event){.type = EVENT_SWUNG, .position = at, .direction = velocity, .player = player});
        cue_about(world, CUE_SWING, player, load, velocity);
    }
    cue_trail(world, player, body);
    body->velocity = velocity;
    body->shover = player;
    slam_renew_flight(body);
    if (hit < SMASH_COSINE)
        return true;
    // What survives the smash swings back the other way, unless it is wedged.
    const bool wedged = line->smashed_at > 0 && line->age - line->smashed_at < SMASH_GAP_TICKS;
    line->smashed_at = line->age;
    line->clockwise = !line->clockwise;
    return !wedged;
}
