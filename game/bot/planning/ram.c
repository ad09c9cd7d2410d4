#include "bot/planning/ram.h"

#include "base/math/angle.h"
#include "bot/fixtures.h"
#include "sim/query.h"

#define FLIGHT (4.5f * TILE)      // within which a missile of the ship's mass still hits hard
#define MAX_DRIVE (30 * TILE)     // how far one that stays put is driven, dash after dash
#define MIN_IMPACT_COSINE 0.6f    // between the flight and the wall's normal
#define STEERING_RANGE (5 * TILE) // from the missile, within which the route is left
#define LURE_DISTANCE (1.25f * TILE)
#define RESERVE_RANGE (14 * TILE)

enum { ANY_WALL_DIRECTIONS = 8 };

static bool hunts(const World *world, BodyRef missile) {
    if (missile.list != LIST_ENEMIES)
        return false;
    const Enemy *enemy = &world->enemies.items[missile.slot];
    return enemy_def(world, enemy)->speed > 0 && !enemy->asleep;
}

// How far from the ship it stays. No lure brings such an enemy to a wall, so it must be driven
// there.
static float standoff(const World *world, BodyRef missile) {
    return hunts(world, missile) ? enemy_phase(world, &world->enemies.items[missile.slot])->range
                                 : 0;
}

bool ram_has_missile(const World *world, const Ram *ram) {
    return body_is_alive(world, ram->missile) &&
           body_generation(world, ram->missile) == ram->generation;
}

static bool would_hit(const World *world, const Ram *ram, Vec2 direction) {
    const float mass = max_float(body_mass(world, ram->missile), 1);
    const float driven = ram->target.slot == ANY_WALL ? 0 : 2 * standoff(world, ram->missile);
    const float range = hunts(world, ram->missile) ? FLIGHT / sqrtf(mass) + driven : MAX_DRIVE;
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Hit hit;
    const Shape *missile = &body_view(world, ram->missile)->shape;
    const Vec2 flight = vec2_scale(direction, range);
    if (ram->target.list == LIST_ENEMIES)
        return shape_sweep(missile, flight, &body_view(world, ram->target)->shape, &hit) &&
               -vec2_dot(hit.normal, direction) > MIN_IMPACT_COSINE &&
               walls_sweep(&walls, missile, vec2_scale(flight, hit.t), &hit) < 0;
    const int wall = walls_sweep(&walls, missile, flight, &hit);
    return wall >= 0 && -vec2_dot(hit.normal, direction) > MIN_IMPACT_COSINE &&
           (ram->target.slot == ANY_WALL || solids_owner(world, wall) == ram->target.slot);
}

static bool find_run_up(const BotContext *context, const Ram *ram, Vec2 direction, Vec2 *run_up) {
    static const float GAPS[] = {30, 14, 3};
    const Shape *missile = &body_view(context->world, ram->missile)->shape;
    const float corner = max_float(fabsf(direction.x), fabsf(direction.y));
    const float touching = (max_float(missile->half.x, missile->half.y) + SHIP_HALF) / corner;
    const WallFilter walls = nav_grid_walls(context->grid, BLOCKS_WALKERS);
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        *run_up = vec2_add_scaled(missile->center, direction, -(touching + GAPS[i]));
        const Shape ship = ship_at(*run_up);
        if (!walls_overlap(&walls, &ship) &&
            nav_grid_is_clear(context->grid, SHIP_HALF - 2, *run_up,
                              vec2_add_scaled(missile->center, direction, -touching)))
            return true;
    }
    return false;
}

// Finds the run-up that is nearest to the ship. With a flood, it must be one that was reached.
static bool line_up(const BotContext *context, const Flood *flood, const Ram *ram, Vec2 *run_up) {
    const World *world = context->world;
    const Shape *missile = &body_view(world, ram->missile)->shape;
    const Shape *wall = ram->target.slot == ANY_WALL ? NULL : &body_view(world, ram->target)->shape;
    float least = INFINITY;
    for (int i = 0; i < (wall ? 2 : ANY_WALL_DIRECTIONS); i++) {
        Vec2 direction = nav_grid_heading(i), spot;
        if (wall) {
            const Shape inner =
                shape_rect(wall->center, vec2(max_float(wall->half.x - TILE / 2, 0),
                                              max_float(wall->half.y - TILE / 2, 0)));
            direction = vec2_direction(missile->center,
                                       shape_nearest(i == 0 ? &inner : wall, missile->center));
        }
        if (would_hit(world, ram, direction) && find_run_up(context, ram, direction, &spot) &&
            (!flood || flood_cost(flood, nav_grid_cell_at(context->grid, spot)) < UNREACHED) &&
            vec2_distance(spot, context->position) < least) {
            least = vec2_distance(spot, context->position);
            *run_up = spot;
            if (wall)
                break;
        }
    }
    return least < INFINITY;
}

Shape ram_front_of(const Shape *wall, Vec2 side) {
    const float out = fabsf(vec2_dot(wall->half, side)) + 1.5f * TILE;
    return shape_rect(vec2_add_scaled(wall->center, side, out), vec2(CELL_SIZE / 4, CELL_SIZE / 4));
}

// The cheapest spot to reach that lies this far out from a face of the wall, with nothing between.
static bool find_spot_before(const BotContext *context, const Flood *flood, const Shape *wall,
                             float gap, Vec2 *found) {
    int least = UNREACHED;
    for (int heading = 0; heading < HEADING_COUNT; heading += 2) {
        const Vec2 side = nav_grid_heading(heading);
        const Vec2 spot =
            vec2_add_scaled(wall->center, side, fabsf(vec2_dot(wall->half, side)) + gap);
        const int cost = flood_cost(flood, nav_grid_cell_at(context->grid, spot));
        if (cost < least &&
            nav_grid_is_clear(context->grid, 0, spot, vec2_add_scaled(spot, side, 1 - gap))) {
            least = cost;
            *found = spot;
        }
    }
    return least < UNREACHED;
}

static bool find_lure(const BotContext *context, const Flood *flood, const Ram *ram, Vec2 *lure) {
    if (ram->target.slot == ANY_WALL) {
        *lure = body_view(context->world, ram->missile)->shape.center;
        return true;
    }
    const Shape *wall = &body_view(context->world, ram->target)->shape;
    // One that keeps its distance trails the ship, which stands back to draw it off the wall.
    const float back = standoff(context->world, ram->missile);
    const bool beside = vec2_distance(body_view(context->world, ram->missile)->shape.center,
                                      wall->center) < 1.5f * back;
    return (beside && find_spot_before(context, flood, wall, LURE_DISTANCE + 1.5f * back, lure)) ||
           find_spot_before(context, flood, wall, LURE_DISTANCE, lure);
}

typedef struct {
    const BotContext *context;
    const Flood *flood;
    Vec2 goal; // of the flight
    Ram best;
    float rank;
} RamSearch;

// What stays put is the surer missile, and what explodes the worse.
static void try_missile(RamSearch *search, BodyRef missile, float handicap) {
    const BotContext *context = search->context;
    const Vec2 center = body_view(context->world, missile)->shape.center;
    const bool lured = hunts(context->world, missile);
    const float rank = vec2_distance(center, search->goal) + handicap + (lured ? MAX_DRIVE : 0);
    Ram ram = {missile, body_generation(context->world, missile), search->best.target, {0, 0}};
    if (rank >= search->rank ||
        (lured && flood_cost(search->flood, nav_grid_cell_at(context->grid, center)) == UNREACHED))
        return;
    if (lured ? find_lure(context, search->flood, &ram, &ram.run_up)
              : line_up(context, search->flood, &ram, &ram.run_up)) {
        search->best = ram;
        search->rank = rank;
    }
}

bool ram_plan(const BotContext *context, const Flood *flood, const Task *task, Ram *ram) {
    const World *world = context->world;
    const bool breach = task->type == TASK_BREACH || task->type == TASK_CRACK;
    const BodyRef target = {task->type == TASK_CRACK ? LIST_ENEMIES : LIST_OBSTACLES,
                            breach ? task->slot : ANY_WALL};
    RamSearch search = {context, flood, task->place.center, {.target = target}, INFINITY};
    if (!context->traits->shoves)
        return false;
    if (!breach)
        try_missile(&search,
                    (BodyRef){task->type == TASK_SLAM ? LIST_ENEMIES : LIST_OBSTACLES, task->slot},
                    0);
    for (int slot = 0; breach && slot < world->obstacles.count; slot++) {
        const Obstacle *cargo = &world->obstacles.items[slot];
        if (fixture_is_cargo(world, cargo) && !fixture_is_on_plate(world, &cargo->body))
            try_missile(&search, obstacle_ref(world, cargo), fixture_blast_radius(world, cargo));
    }
    for (int slot = 0; breach && slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        if (enemy_is_living(enemy) && enemy_is_light(world, enemy))
            try_missile(&search, enemy_ref(world, enemy), 0);
    }
    *ram = search.best;
    return search.rank < INFINITY;
}

// Goes round the missile, since touching it would move it or hurt.
static Vec2 circle_toward(const BotContext *context, const Shape *missile, Vec2 spot,
                          float radius) {
    const Vec2 out = vec2_direction(missile->center, context->position);
    const Vec2 to_spot = vec2_direction(missile->center, spot);
    const Vec2 straight = vec2_limit(vec2_scale(vec2_sub(spot, context->position), 1 / 14.0f), 1);
    if (vec2_dot(out, to_spot) > 0.8f)
        return straight;
    const Vec2 round = vec2_scale(vec2_perp(out), vec2_dot(vec2_perp(out), to_spot) < 0 ? -1 : 1);
    const float near = (radius - vec2_distance(missile->center, context->position)) / TILE;
    return vec2_normalize(vec2_add_scaled(round, out, clamp_float(2 * near, -1.5f, 1.5f)));
}

bool ram_steer(const BotContext *context, const Ram *ram, Manoeuvre *manoeuvre) {
    const World *world = context->world;
    const Body *missile = body_view(world, ram->missile);
    const bool lured = hunts(world, ram->missile);
    const float distance = vec2_distance(context->position, missile->shape.center);
    const Vec2 toward = vec2_direction(context->position, missile->shape.center);
    *manoeuvre = (Manoeuvre){.ticks = 8};
    if (missile->shoved > 0)
        return true;
    Vec2 run_up = ram->run_up;
    const bool in_place = vec2_distance(context->position, run_up) < 4;
    if ((lured || in_place) && distance < 0.8f * context->build->stats[STAT_DASH_DISTANCE] &&
        (would_hit(world, ram, toward) || !lured) && context->may_dash &&
        nav_grid_is_clear(context->grid, SHIP_HALF / 2, context->position, missile->shape.center)) {
        *manoeuvre = (Manoeuvre){.move = toward, .ticks = 1, .dash = true};
        return true;
    }
    if (!lured) {
        manoeuvre->move = vec2_limit(vec2_scale(vec2_sub(run_up, context->position), 1 / 14.0f), 1);
        return vec2_distance(context->position, run_up) < 1.5f * CELL_SIZE;
    }
    if (distance > STEERING_RANGE + standoff(world, ram->missile) ||
        !line_up(context, NULL, ram, &run_up))
        return false;
    manoeuvre->move =
        circle_toward(context, &missile->shape, run_up, missile->shape.half.x + 1.4f * TILE);
    return true;
}

const Enemy *ram_reserve(const World *world) {
    const Enemy *nearest = NULL;
    float least = RESERVE_RANGE * RESERVE_RANGE;
    for (int wall = 0; wall < world->obstacles.count; wall++) {
        const Obstacle *cracked = &world->obstacles.items[wall];
        if (!fixture_needs_breach(world, cracked))
            continue;
        for (int slot = 0; slot < world->enemies.count; slot++) {
            const Enemy *enemy = &world->enemies.items[slot];
            const float squared =
                vec2_length_squared(vec2_sub(enemy->body.shape.center, cracked->body.shape.center));
            if (squared < least && enemy_is_living(enemy) && !enemy_is_required(world, enemy) &&
                enemy_is_light(world, enemy) && !enemy_is_endless(world, enemy)) {
                least = squared;
                nearest = enemy;
            }
        }
    }
    return nearest;
}
