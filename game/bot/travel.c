#include "bot/travel.h"

#include "base/math/angle.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define BRAKING (0.6f * TILE)
#define BLAST_MARGIN 26.0f
#define CREEPING (0.75f * TILE)
#define DITHERING (4.5f * TILE)

enum {
    POINTS_SCANNED = 11, // along the route, for what blocks it
    POINTS_TO_BEND = 3,  // and for where it goes after the next point
    STALL_TICKS = 100,
    DITHER_TICKS = 5 * TICKS_PER_SECOND,
    CRUSHER_PATIENCE = 3, // times as long
    BOLD_TICKS = 80,
    ESCAPE_TICKS = 20,
};

static bool lies_on_route(const Route *route, const Situation *now, const Shape *shape) {
    if (vec2_distance(shape_nearest(shape, now->position), now->position) > 7 * TILE)
        return false;
    Shape ship = shape_rect(now->position, vec2(SHIP_HALF - 2, SHIP_HALF - 2));
    for (int ahead = 0; ahead < POINTS_SCANNED; ahead++) {
        const Vec2 next = route_ahead(route, ahead);
        Hit hit;
        if (shape_sweep(&ship, vec2_sub(next, ship.center), shape, &hit))
            return true;
        ship.center = next;
    }
    return false;
}

static bool may_clear(const BotPlan *plan, const Situation *now, const Obstacle *obstacle) {
    if (!fixture_is_expendable(now->world, obstacle))
        return false;
    // Loads are pushed along instead, until that proves to lead nowhere.
    return !fixture_is_precious(now->world, obstacle, now->needs_loads) ||
           (plan->errand.type != ERRAND_HAUL && plan->snag_count > 0 &&
            vec2_distance(plan->snags[(plan->snag_count - 1) % MAX_SETBACKS].position,
                          obstacle->body.shape.center) < 1.5f * TILE);
}

static AimTarget find_blocker(const BotPlan *plan, const Situation *now) {
    AimTarget nearest = {0};
    float least = INFINITY;
    for (int i = 0; i < now->clutter_count; i++) {
        const Obstacle *obstacle = now->clutter[i];
        Shape shape = obstacle->body.shape;
        if (obstacle_traits(now->world, obstacle)->trap)
            shape.half = vec2_add(shape.half, vec2(TILE, TILE));
        const float distance = vec2_distance(shape_nearest(&shape, now->position), now->position);
        if (distance >= least || !may_clear(plan, now, obstacle) ||
            !lies_on_route(&plan->route, now, &shape))
            continue;
        const AimTarget target =
            target_obstacle(now, (int)(obstacle - now->world->obstacles.items));
        if (target.type != TARGET_NONE) {
            nearest = target;
            least = distance;
        }
    }
    for (int i = 0; i < now->sight->foe_count && now->sight->foes[i].distance < least; i++) {
        const Enemy *enemy = foe_enemy(now, &now->sight->foes[i]);
        if (enemy && enemy_def(now->world, enemy)->speed == 0 &&
            lies_on_route(&plan->route, now, &enemy->body.shape))
            return target_enemy(now, now->sight->foes[i].slot);
    }
    return nearest;
}

// Straight into the place once the route has run out, since a cell may only be near it.
static Vec2 next_point(BotPlan *plan, const Situation *now) {
    const Vec2 point = route_follow(&plan->route, now->terrain, now->position);
    const Errand *errand = &plan->errand;
    if (!errand_is_touch(errand) || !route_is_on_last_leg(&plan->route) ||
        vec2_distance(point, now->position) > CELL_SIZE)
        return point;
    const Vec2 inside = shape_nearest(&errand->place, point);
    return vec2_approach(inside, errand->place.center, CELL_SIZE);
}

static Vec2 belt_drift(const Situation *now) {
    for (int i = 0; i < now->clutter_count; i++) {
        const Obstacle *belt = now->clutter[i];
        const LevelObject *object = world_object(now->world, belt->object);
        if (obstacle_traits(now->world, belt)->carries &&
            shape_contains(&belt->body.shape, now->position))
            return vec2_scale(angle_vector(object->facing), object->speed / PLAYER_SPEED);
    }
    return vec2(0, 0);
}

static Manoeuvre fly_to(const Situation *now, const Route *route, Vec2 point) {
    const bool stops = route_is_on_last_leg(route);
    const float distance = vec2_distance(now->position, point);
    const Vec2 way = vec2_direction(now->position, point);
    const Vec2 drift = belt_drift(now);
    const float against = -vec2_dot(drift, way);
    const Vec2 sideways = vec2_add_scaled(drift, way, against);
    const float pace = stops ? min_float(distance / BRAKING + max_float(against, 0), 1) : 1;
    return (Manoeuvre){vec2_limit(vec2_sub(vec2_scale(way, pace), sideways), 1),
                       round_int(distance / PLAYER_SPEED), against > 0.7f && distance > TILE,
                       stops ? vec2(0, 0)
                             : vec2_direction(point, route_ahead(route, POINTS_TO_BEND))};
}

// Waits for a blocker to break, outside its blast. Where there is no room for that, it pushes the
// thing along until there is.
static Manoeuvre face_blocker(const Situation *now, AimTarget *blocker, Manoeuvre onward) {
    const float distance = vec2_distance(now->position, blocker->point);
    if (blocker->blast == 0 || !now->traits->dodges || now->bold)
        return distance < blocker->radius + TILE ? (Manoeuvre){0} : onward;
    if (distance > blocker->blast + BLAST_MARGIN)
        return distance < blocker->blast + 2.5f * BLAST_MARGIN ? (Manoeuvre){0} : onward;
    static const float TURNS[] = {0, 10, -10, 30, -30, 55, -55};
    const float away = angle_of(vec2_sub(now->position, blocker->point));
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        const Vec2 way = angle_vector(away + TURNS[i]);
        const float short_by = blocker->blast + BLAST_MARGIN - distance;
        const Vec2 refuge =
            vec2_add_scaled(now->position, way, short_by / angle_vector(TURNS[i]).x);
        if (terrain_is_clear(now->terrain, SHIP_HALF - 1, now->position, refuge) &&
            target_line_is_clear(now->terrain, refuge, blocker->point)) {
            *blocker = (AimTarget){0};
            return (Manoeuvre){.move = way, .ticks = ESCAPE_TICKS / 2};
        }
    }
    *blocker = (AimTarget){0};
    return onward;
}

// True each time that the ship has spent that long within `radius` of one spot.
static bool has_stalled(Headway *headway, const Situation *now, float radius, int ticks) {
    if (vec2_distance(headway->anchor, now->position) > radius)
        *headway = (Headway){now->position, 0};
    if (++headway->stalled < ticks * (now->sight->press_count > 0 ? CRUSHER_PATIENCE : 1))
        return false;
    headway->stalled = 0;
    return true;
}

static void watch_headway(Travel *travel, BotPlan *plan, const Situation *now, Manoeuvre wish,
                          AimTarget blocker) {
    const Vec2 ahead =
        vec2_approach(now->position, route_ahead(&plan->route, POINTS_TO_BEND), TILE);
    if (vec2_length(wish.move) < 0.5f) {
        travel->creeping.stalled = 0;
    } else if (has_stalled(&travel->creeping, now, CREEPING, STALL_TICKS)) {
        travel->escaping = ESCAPE_TICKS;
        travel->escape = vec2_rotate(wish.move, rng_float(&travel->rng, -150, 150));
        plan_report_snag(plan, now, vec2_add_scaled(now->position, wish.move, CELL_SIZE));
    }
    const bool arrived = route_is_on_last_leg(&plan->route) && blocker.type == TARGET_NONE &&
                         !errand_is_touch(&plan->errand);
    if (arrived || now->made_a_dent) {
        travel->dithering.stalled = 0;
    } else if (has_stalled(&travel->dithering, now, DITHERING, DITHER_TICKS)) {
        travel->bold = BOLD_TICKS;
        if (travel->bold_spells++ % 2 == 1)
            plan_report_snag(plan, now, ahead);
    }
}

Manoeuvre travel_steer(Travel *travel, BotPlan *plan, const Situation *now, AimTarget *blocker) {
    *blocker = (AimTarget){0};
    if (travel->escaping > 0) {
        travel->escaping--;
        return (Manoeuvre){.move = travel->escape, .ticks = ESCAPE_TICKS};
    }
    if (plan->route.points.count == 0)
        return (Manoeuvre){0};
    Manoeuvre wish = {.ticks = ESCAPE_TICKS};
    if (plan->errand.type == ERRAND_HAUL && haul_steer(now, &plan->push, &wish.move)) {
        plan->route.next = 0;
        plan->route.lost = false;
        *blocker = find_blocker(plan, now);
        return wish;
    }
    const Vec2 point = next_point(plan, now);
    wish = fly_to(now, &plan->route, point);
    *blocker = find_blocker(plan, now);
    if (blocker->type != TARGET_NONE)
        wish = face_blocker(now, blocker, wish);
    watch_headway(travel, plan, now, wish, *blocker);
    return wish;
}
