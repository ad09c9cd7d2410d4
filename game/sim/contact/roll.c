#include "sim/contact/roll.h"

#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/contact/steering.h"
#include "sim/fixtures/bumper.h"
#include "sim/fixtures/teleporter.h"
#include "sim/query.h"

// What lies under the ball.
typedef struct {
    bool ice;
    Vec2 wind, belt;
    const Obstacle *teleporter;
} Ground;

static Ground ground_at(const World *world, Vec2 point) {
    Ground ground = {0};
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *fixture = &world->obstacles.items[i];
        if (!fixture->alive || fixture->stopped || fixture->object == NO_OBJECT ||
            !shape_contains(&fixture->body.shape, point))
            continue;
        const FixtureTraits *traits = obstacle_traits(world, fixture);
        const LevelObject *placed = world_object(world, fixture->object);
        const Vec2 push = vec2_scale(angle_vector(placed->facing), placed->speed);
        ground.ice |= traits->slippery;
        if (traits->blows)
            ground.wind = push;
        else if (traits->carries)
            ground.belt = push;
        else if (traits->teleports && teleporter_destination(world, fixture))
            ground.teleporter = fixture;
    }
    return ground;
}

// Sets the velocity with which the ball leaves the walls that it has met. Returns the normal of the
// one that it comes off, or zero.
static Vec2 come_off(const World *world, const Shape *ball, const Move *move, Vec2 *velocity) {
    const Vec2 before = *velocity;
    Vec2 normal = {0, 0};
    float speed = MIN_SLAM_SPEED;
    for (int i = 0; i < move->contact_count; i++) {
        const Vec2 out = move->contacts[i].contact.normal;
        const int owner = solids_owner(world, move->contacts[i].wall);
        const Obstacle *fixture = owner < 0 ? NULL : &world->obstacles.items[owner];
        if (fixture && obstacle_traits(world, fixture)->rebounds) {
            *velocity = bumper_return(&fixture->body.shape, ball, before, out);
            return out;
        }
        if (-vec2_dot(before, out) > speed) {
            speed = -vec2_dot(before, out);
            normal = out;
        }
    }
    if (move->contact_count > 0)
        *velocity = move_slide(move, before);
    if (!vec2_is_zero(normal))
        *velocity = vec2_scale(vec2_add_scaled(*velocity, normal, speed), ROLL_REBOUND);
    return normal;
}

// Once its flight is over it brakes, and stops at the edge of a pit. Wind or a belt never lets it.
static void coast(const World *world, Shape ball, Roll *roll) {
    const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
    while (roll->count < MAX_ROLL_STEPS && !roll->stops) {
        const Ground ground = ground_at(world, ball.center);
        if (!vec2_is_zero(ground.wind) || !vec2_is_zero(ground.belt))
            return;
        roll->velocity =
            vec2_approach(roll->velocity, vec2(0, 0), ground.ice ? ICE_FRICTION : ENEMY_BRAKING);
        const Move move = walls_move(&walls, &ball, roll->velocity);
        roll->steps[roll->count++] = (RollStep){.from = ball.center, .to = move.center};
        ball.center = move.center;
        roll->velocity = move_slide(&move, roll->velocity);
        roll->stops = vec2_is_zero(roll->velocity);
    }
}

Roll roll_forecast(const World *world, BodyRef ball, Vec2 velocity, int rebounds) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Shape shape = body_view(world, ball)->shape;
    Ground ground = ground_at(world, shape.center);
    Roll roll = {.velocity = velocity};
    for (int left = LONG_FLIGHT_TICKS; roll.count < MAX_ROLL_STEPS && rebounds >= 0;) {
        RollStep *step = &roll.steps[roll.count++];
        step->from = shape.center;
        const FirstHit met = flight_sweep(world, ball, &shape, roll.velocity);
        if (met.sort == MEETS_BODY || met.sort == MEETS_PIT) {
            step->to = vec2_add_scaled(shape.center, roll.velocity, met.hit.t);
            roll.met = met;
            break;
        }
        const Move move = walls_move(&walls, &shape, roll.velocity);
        shape.center = move.center;
        const float speed = vec2_length(roll.velocity);
        step->rebound = come_off(world, &shape, &move, &roll.velocity);
        if (vec2_is_zero(step->rebound)) {
            const float drag = slam_drag(world, ball, ground.ice, false);
            roll.velocity = slam_blown(vec2_scale(roll.velocity, drag), ground.wind);
            left--;
        } else {
            rebounds--;
            left = vec2_length(roll.velocity) > speed ? LONG_FLIGHT_TICKS : left;
        }
        const bool was_on_pad = ground.teleporter != NULL;
        ground = ground_at(world, shape.center);
        step->to = shape.center = vec2_add(shape.center, ground.belt);
        if (ground.teleporter && !was_on_pad)
            shape.center = teleporter_destination(world, ground.teleporter)->shape.center;
        if (left == 0 || vec2_length(roll.velocity) < MIN_SHOVE_SPEED) {
            coast(world, shape, &roll);
            break;
        }
    }
    return roll;
}
