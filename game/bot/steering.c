#include "bot/steering.h"

#include "base/math/angle.h"
#include "bot/fixtures.h"
#include "sim/fixtures/landing.h"
#include "sim/query.h"

#define BRAKING_DISTANCE (0.6f * TILE)
#define BLAST_MARGIN 26.0f
#define BLOCKED_RADIUS (0.75f * TILE)
#define OSCILLATION_RADIUS (4.5f * TILE)

enum {
    POINTS_SCANNED = 11, // along the route, for what blocks it
    POINTS_TO_BEND = 3,  // along the route, for the direction after the next point
    POINTS_TO_BRAKE = 12,
    STALL_TICKS = 100,
    JAMMED_TICKS = 40, // well before the plan gives up on a place
    OSCILLATION_TICKS = 5 * TICKS_PER_SECOND,
    CRUSHER_TIMEOUT_FACTOR = 3, // stall timeouts are this many times longer near a crusher
    RISKY_TICKS = 80,
    ESCAPE_TICKS = 20,
};

static bool lies_on_route(const Route *route, const BotContext *context, const Shape *shape) {
    if (vec2_distance(shape_nearest(shape, context->position), context->position) > 7 * TILE)
        return false;
    Shape ship = shape_rect(context->position, vec2(SHIP_HALF - 2, SHIP_HALF - 2));
    for (int ahead = 0; ahead < POINTS_SCANNED; ahead++) {
        const Vec2 next = route_ahead(route, ahead);
        Hit hit;
        if (shape_sweep(&ship, vec2_sub(next, ship.center), shape, &hit))
            return true;
        ship.center = next;
    }
    return false;
}

// True when the ship has come to the end of its route, and still cannot get into the place.
static bool is_jammed_out(const BotPlan *plan) {
    return (plan->task.type == TASK_ENTER || plan->task.type == TASK_COLLECT) &&
           route_is_on_last_leg(&plan->route) && plan->no_progress_ticks > JAMMED_TICKS;
}

static bool may_destroy(const BotPlan *plan, const BotContext *context, const Obstacle *obstacle) {
    const World *world = context->world;
    if (!fixture_is_expendable(world, obstacle) ||
        (wishes_about(context->wishes, world, obstacle->object).feared & DEED_KILL))
        return false;
    // Cargo that is needed is pushed along instead, unless the ship has got stuck beside it.
    return !context_spares_obstacle(context, obstacle) || is_jammed_out(plan) ||
           (plan->means != MEANS_PUSH &&
            memory_was_last_stuck_near(&plan->memory, obstacle->body.shape.center));
}

static AimTarget find_blocker(const BotPlan *plan, const BotContext *context) {
    AimTarget nearest = {0};
    float least = INFINITY;
    for (int i = 0; i < context->nearby_count; i++) {
        const Obstacle *obstacle = context->nearby[i];
        Shape shape = obstacle->body.shape;
        if (obstacle_traits(context->world, obstacle)->trap)
            shape.half = vec2_add(shape.half, vec2(TILE, TILE));
        const float distance =
            vec2_distance(shape_nearest(&shape, context->position), context->position);
        if (distance >= least || !may_destroy(plan, context, obstacle) ||
            !lies_on_route(&plan->route, context, &shape))
            continue;
        const AimTarget target =
            target_obstacle(context, (int)(obstacle - context->world->obstacles.items));
        if (target.type != TARGET_NONE) {
            nearest = target;
            least = distance;
        }
    }
    for (int i = 0;
         i < context->perception->enemy_count && context->perception->enemies[i].distance < least;
         i++) {
        const Enemy *enemy = seen_enemy(context, &context->perception->enemies[i]);
        if (enemy && enemy_def(context->world, enemy)->speed == 0 &&
            !context_spares_enemy(context, enemy) &&
            lies_on_route(&plan->route, context, &enemy->body.shape))
            return target_enemy(context, context->perception->enemies[i].slot);
    }
    return nearest;
}

// At the end of the route the ship flies straight into the task's place, since the last cell may
// only be near it.
static Vec2 next_point(BotPlan *plan, const BotContext *context) {
    const Vec2 point = route_follow(&plan->route, context->grid, context->position);
    const Task *task = &plan->task;
    if (!plan_ends_in_touch(plan) || !route_is_on_last_leg(&plan->route) ||
        vec2_distance(point, context->position) > CELL_SIZE)
        return point;
    return task_entry_point(task, point);
}

// A teleporter takes a ship back only once that has stepped off it.
static bool step_off_pad(const BotPlan *plan, const BotContext *context, Manoeuvre *manoeuvre) {
    const Body *body = &context->ship->body;
    const Route *route = &plan->route;
    const Vec2 start = plan->means == MEANS_PUSH ? push_start_position(context->world, &plan->push)
                                                 : body->landing;
    if (plan->means == MEANS_PUSH && vec2_distance(start, body->landing) < body->landing_radius) {
        // Cargo that has come through is pushed off the pad before the ship leaves it.
        manoeuvre->move =
            push_keep_off(context, &plan->push, vec2_direction(context->position, start));
        return true;
    }
    if (!route->jumps || !landing_covers(body, &route->pad))
        return false;
    float least = INFINITY;
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const Vec2 spot =
            vec2_add_scaled(body->landing, nav_grid_heading(heading), body->landing_radius + 2);
        const float distance = vec2_distance(vec2_add(context->position, body->velocity), spot);
        if (distance < least &&
            nav_grid_is_clear(context->grid, SHIP_HALF - 1, context->position, spot)) {
            least = distance;
            *manoeuvre = (Manoeuvre){.move = vec2_direction(context->position, spot), .ticks = 6};
        }
    }
    return least < INFINITY;
}

// On ice the ship must start to slow down long before the route ends or bends.
static float pace_on_ice(const BotContext *context, const Route *route, Vec2 point) {
    const float *stats = context->build->stats;
    const Vec2 direction = vec2_direction(context->position, point);
    float room = vec2_distance(context->position, point);
    Vec2 end = point;
    for (int ahead = 1; ahead <= min_int(route->next, POINTS_TO_BRAKE); ahead++) {
        const Vec2 offset = vec2_sub(route_ahead(route, ahead), context->position);
        if (fabsf(vec2_cross(offset, direction)) > CELL_SIZE)
            break;
        room = max_float(room, vec2_dot(offset, direction));
        end = route_ahead(route, ahead);
    }
    const float braking = stats[STAT_ACCELERATION] * context_ground_at(context, end).grip;
    return clamp_float(sqrtf(1.6f * braking * room) / stats[STAT_SPEED], 0.15f, 1);
}

// What the stick must add to make up for belts, fans and enemies that pull.
static Vec2 drift_share(const BotContext *context) {
    return vec2_scale(
        vec2_add(context_ground_at(context, context->position).drift, context->perception->pull),
        1 / context->build->stats[STAT_SPEED]);
}

// In a race it dashes wherever the route runs straight for that long.
static bool dash_gains_time(const BotContext *context, const Route *route, Vec2 direction) {
    const float length = context->build->stats[STAT_DASH_DISTANCE];
    const Vec2 end = vec2_add_scaled(context->position, direction, length);
    const Vec2 ahead = route_ahead(route, round_int(length / CELL_SIZE));
    return context->wishes->racing && context->may_dash && !context->near_ice &&
           vec2_dot(vec2_direction(context->position, ahead), direction) > 0.97f &&
           vec2_distance(context->position, ahead) > length &&
           nav_grid_is_clear(context->grid, SHIP_HALF - 1, context->position, end) &&
           itinerary_first_swept_point(route, context->grid) < 0;
}

static Manoeuvre fly_to(const BotContext *context, const Route *route, Vec2 point) {
    const bool stops = route_is_on_last_leg(route);
    const float distance = vec2_distance(context->position, point);
    const Vec2 direction = vec2_direction(context->position, point);
    const Vec2 drift = drift_share(context);
    const float against = -vec2_dot(drift, direction);
    const Vec2 sideways = vec2_add_scaled(drift, direction, against);
    float pace = stops ? min_float(distance / BRAKING_DISTANCE + max_float(against, 0), 1) : 1;
    if (context->near_ice && against <= 0)
        pace = min_float(pace, pace_on_ice(context, route, point));
    return (Manoeuvre){
        vec2_limit(vec2_sub(vec2_scale(direction, pace), sideways), 1),
        round_int(distance / context->build->stats[STAT_SPEED]),
        (against > 0.7f && distance > TILE) || dash_gains_time(context, route, direction),
        stops ? vec2(0, 0) : vec2_direction(point, route_ahead(route, POINTS_TO_BEND))};
}

// Waits outside a blocker's blast until it breaks. When there is no room to back off, the ship
// holds fire and pushes the blocker along until there is.
static Manoeuvre wait_for_blocker(const BotContext *context, AimTarget *blocker, Manoeuvre onward) {
    const float distance = vec2_distance(context->position, blocker->point);
    if (blocker->blast == 0 || !context->traits->dodges || context->takes_risks)
        return distance < blocker->radius + TILE ? (Manoeuvre){0} : onward;
    if (distance > blocker->blast + BLAST_MARGIN)
        return distance < blocker->blast + 2.5f * BLAST_MARGIN ? (Manoeuvre){0} : onward;
    static const float TURNS[] = {0, 10, -10, 30, -30, 55, -55};
    const float away = angle_of(vec2_sub(context->position, blocker->point));
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        const Vec2 direction = angle_vector(away + TURNS[i]);
        const float short_by = blocker->blast + BLAST_MARGIN - distance;
        const Vec2 safe_spot =
            vec2_add_scaled(context->position, direction, short_by / angle_vector(TURNS[i]).x);
        if (nav_grid_is_clear(context->grid, SHIP_HALF - 1, context->position, safe_spot) &&
            target_line_is_clear(context->grid, safe_spot, blocker->point)) {
            *blocker = (AimTarget){0};
            return (Manoeuvre){.move = direction, .ticks = ESCAPE_TICKS / 2};
        }
    }
    *blocker = (AimTarget){0};
    return onward;
}

// True each time that the ship has spent that long within `radius` of one spot.
static bool has_stalled(StallDetector *detector, const BotContext *context, float radius,
                        int ticks) {
    if (vec2_distance(detector->anchor, context->position) > radius)
        *detector = (StallDetector){context->position, 0};
    if (++detector->stalled <
        ticks * (context->perception->crusher_count > 0 ? CRUSHER_TIMEOUT_FACTOR : 1))
        return false;
    detector->stalled = 0;
    return true;
}

static void detect_stalls(Steering *steering, BotPlan *plan, const BotContext *context,
                          Manoeuvre desired, AimTarget blocker) {
    const Vec2 ahead =
        vec2_approach(context->position, route_ahead(&plan->route, POINTS_TO_BEND), TILE);
    if (vec2_length(desired.move) < 0.5f ||
        (plan->task.type == TASK_HOLD && route_is_on_last_leg(&plan->route))) {
        steering->blocked.stalled = 0;
    } else if (has_stalled(&steering->blocked, context, BLOCKED_RADIUS, STALL_TICKS)) {
        steering->escaping = ESCAPE_TICKS;
        steering->escape = vec2_rotate(desired.move, rng_float(&steering->rng, -150, 150));
        plan_report_stuck(plan, context,
                          vec2_add_scaled(context->position, desired.move, CELL_SIZE));
    }
    const bool arrived = route_is_on_last_leg(&plan->route) && blocker.type == TARGET_NONE &&
                         (!plan_ends_in_touch(plan) || plan->task.type == TASK_HOLD);
    if (arrived || context->dealt_damage) {
        steering->oscillating.stalled = 0;
    } else if (has_stalled(&steering->oscillating, context, OSCILLATION_RADIUS,
                           OSCILLATION_TICKS)) {
        steering->risky_ticks = RISKY_TICKS;
        if (steering->oscillation_count++ % 2 == 1)
            plan_report_stuck(plan, context, ahead);
    }
}

Manoeuvre steering_follow_route(Steering *steering, BotPlan *plan, const BotContext *context,
                                AimTarget *blocker) {
    *blocker = (AimTarget){0};
    if (steering->escaping > 0) {
        steering->escaping--;
        return (Manoeuvre){.move = steering->escape, .ticks = ESCAPE_TICKS};
    }
    if (plan->route.points.count == 0)
        return (Manoeuvre){0};
    Manoeuvre desired = {.ticks = ESCAPE_TICKS};
    if (plan->means == MEANS_PUSH && push_steer(context, &plan->push, &desired.move)) {
        plan->route.next = 0;
        plan->route.lost = false;
        *blocker = find_blocker(plan, context);
        return desired;
    }
    if (plan->means == MEANS_RAM && ram_steer(context, &plan->ram, &desired)) {
        plan->route.next = 0;
        plan->route.lost = false;
        return desired;
    }
    if (step_off_pad(plan, context, &desired))
        return desired;
    if (crossing_steer(&steering->crossing, plan, context, &desired)) {
        steering->blocked.stalled = steering->oscillating.stalled = 0;
        *blocker = find_blocker(plan, context);
        return desired;
    }
    const Vec2 point = next_point(plan, context);
    desired = fly_to(context, &plan->route, point);
    if (plan->means == MEANS_PUSH)
        desired.move = push_keep_off(context, &plan->push, desired.move);
    *blocker = find_blocker(plan, context);
    if (blocker->type != TARGET_NONE)
        desired = wait_for_blocker(context, blocker, desired);
    detect_stalls(steering, plan, context, desired, *blocker);
    return desired;
}
