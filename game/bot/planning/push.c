// The search runs backward from the plate. A state is the cargo's cell and the direction in which
// it is pushed out of that cell, which needs room for the ship on the opposite side.
#include "bot/planning/push.h"

#include "bot/fixtures.h"
#include "sim/contact/steering.h"
#include "sim/fixtures/landing.h"
#include "sim/query.h"

#define STAND_OFF 6.0f // from the cargo, when lining up
#define ON_LINE 8.0f   // how far to a side the ship may be and still push
#define TOLERANCE 1.5f // of where the cargo stops
#define ENEMY_HANDICAP (12 * TILE)
#define BRAKING_DISTANCE (0.75f * TILE)

enum {
    DIRECTION_COUNT = 4,
    TURN_COST = 8 * (int)CELL_SIZE,
    PORTAL_COST = 10 * TURN_COST,
    MAX_CARGO_TRIED = 6,
    MAX_PORTALS_TRIED = 8
};

static const Vec2 DIRECTIONS[DIRECTION_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
    int cost; // 0 until it is reached
    int stop; // the cell where this push ends
} PushState;

typedef struct {
    const BotContext *context;
    const Flood *flood;
    BodyRef body;
    const Shape *cargo;
    PushState *states;
    PriorityQueue queue;
} PushSearch;

static Vec2 behind(const Shape *cargo, Vec2 direction, float gap) {
    const float half = fabsf(vec2_dot(cargo->half, direction));
    return vec2_add_scaled(cargo->center, direction, -(half + SHIP_HALF + gap));
}

static bool can_stand_behind(const PushSearch *search, Vec2 center, Vec2 direction) {
    const NavGrid *grid = search->context->grid;
    const WallFilter walls = nav_grid_walls(grid, BLOCKS_WALKERS);
    const Shape cargo = shape_at(*search->cargo, center);
    const Shape ship = ship_at(behind(&cargo, direction, 0));
    return !walls_overlap(&walls, &ship) &&
           flood_cost(search->flood, nav_grid_cell_at(grid, ship.center)) < UNREACHED;
}

static bool can_slide(const BotContext *context, const Shape *cargo, Vec2 motion) {
    const WallFilter walls = nav_grid_walls(context->grid, BLOCKS_WALKERS);
    return !walls_overlap(&walls, cargo) && walls_sweep(&walls, cargo, motion, NULL) < 0;
}

// Queues the push that moves the cargo into `cell` in this direction, if it is possible and
// cheaper.
static void relax(PushSearch *search, int cell, int heading, PushState state) {
    const NavGrid *grid = search->context->grid;
    const int from = cell - grid->steps[2 * heading];
    const Shape cargo = shape_at(*search->cargo, nav_grid_cell_center(grid, from));
    const bool own_penalty = vec2_distance(cargo.center, search->cargo->center) < 2 * TILE;
    state.cost += (int)CELL_SIZE + (own_penalty ? 0 : grid->cells[from].penalty);
    state.cost += !own_penalty && grid->cells[from].portal > 0 ? PORTAL_COST : 0;
    PushState *known = &search->states[from * DIRECTION_COUNT + heading];
    if ((known->cost > 0 && known->cost <= state.cost) ||
        !can_slide(search->context, &cargo, vec2_scale(DIRECTIONS[heading], CELL_SIZE)) ||
        !can_stand_behind(search, cargo.center, DIRECTIONS[heading]))
        return;
    *known = state;
    queue_push(&search->queue, (QueueEntry){state.cost, from * DIRECTION_COUNT + heading});
}

// Cargo that lies between cells may need a sideways push first, to fit where it is going.
static Push first_push(const PushSearch *search, int cell, int heading) {
    const NavGrid *grid = search->context->grid;
    const Vec2 center = search->cargo->center;
    Push push = {search->body, body_generation(search->context->world, search->body),
                 DIRECTIONS[heading],
                 nav_grid_cell_center(grid, search->states[cell * DIRECTION_COUNT + heading].stop)};
    const Vec2 to_stop = vec2_sub(push.stop, center);
    const Vec2 motion = vec2_scale(push.direction, vec2_dot(to_stop, push.direction));
    const Vec2 aside = vec2_sub(to_stop, motion);
    if (vec2_length(aside) > TOLERANCE && !can_slide(search->context, search->cargo, motion) &&
        can_stand_behind(search, center, vec2_normalize(aside))) {
        push.direction = vec2_normalize(aside);
        push.stop = vec2_add(center, aside);
    }
    return push;
}

static bool search_for(PushSearch *search, const Shape *goal, Push *push) {
    const NavGrid *grid = search->context->grid;
    const int start = nav_grid_cell_at(grid, search->cargo->center);
    const int end = nav_grid_cell_at(grid, goal->center);
    const NavRange range = nav_grid_range(grid, shape_bounds(goal));
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            for (int heading = 0, cell = row * grid->columns + column; heading < DIRECTION_COUNT;
                 heading++)
                relax(search, cell, heading, (PushState){cell == end ? 1 : 4 * TURN_COST, cell});

    while (search->queue.count > 0) {
        const QueueEntry here = queue_pop(&search->queue);
        const int cell = here.index / DIRECTION_COUNT, heading = here.index % DIRECTION_COUNT;
        const PushState state = search->states[here.index];
        if (here.cost > state.cost)
            continue;
        if (cell == start) {
            *push = first_push(search, cell, heading);
            return true;
        }
        for (int before = 0; before < DIRECTION_COUNT; before++)
            relax(search, cell, before,
                  before == heading ? state : (PushState){state.cost + TURN_COST, cell});
    }
    return false;
}

typedef struct {
    const World *world;
    Vec2 goal;
    float beyond, least;
    BodyRef best;
} CargoRanking;

static void rank_cargo(CargoRanking *ranking, BodyRef cargo, float handicap) {
    const Body *body = body_view(ranking->world, cargo);
    const float rank =
        vec2_distance(body->shape.center, ranking->goal) + handicap + (float)cargo.slot / 64;
    if (rank > ranking->beyond && rank < ranking->least &&
        !fixture_is_on_plate(ranking->world, body)) {
        ranking->least = rank;
        ranking->best = cargo;
    }
}

// Finds the cargo that ranks next after the last. Cargo near the goal ranks first, and explosives
// and enemies are a last resort.
static bool next_cargo(CargoRanking *ranking) {
    const World *world = ranking->world;
    ranking->beyond = ranking->least;
    ranking->least = INFINITY;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *cargo = &world->obstacles.items[slot];
        if (fixture_is_cargo(world, cargo))
            rank_cargo(ranking, obstacle_ref(world, cargo),
                       4 * obstacle_def(world, cargo)->blast_radius);
    }
    for (int slot = 0; slot < world->enemies.count; slot++)
        if (enemy_is_cargo(world, &world->enemies.items[slot]))
            rank_cargo(ranking, (BodyRef){LIST_ENEMIES, slot}, ENEMY_HANDICAP);
    return ranking->least < INFINITY;
}

static bool search_once(PushSearch search, const Shape *goal, Push *push) {
    const NavGrid *grid = search.context->grid;
    search.states = NEW_ARRAY(PushState, grid->columns * grid->rows * DIRECTION_COUNT);
    const bool found = search_for(&search, goal, push);
    free(search.states);
    free(search.queue.items);
    return found;
}

// Cargo that has just arrived on a teleporter would not be taken by it.
static bool search_through_teleporters(PushSearch search, const Shape *goal, Push *push) {
    const NavGrid *grid = search.context->grid;
    for (int i = 0; i < min_int(grid->portals.count, MAX_PORTALS_TRIED); i++) {
        const Portal *portal = &grid->portals.items[i];
        const Shape arrived = shape_at(*search.cargo, portal->arrival);
        const Shape middle = shape_circle(portal->pad.center, CELL_SIZE / 4);
        PushSearch beyond = search;
        beyond.cargo = &arrived;
        if (!landing_covers(body_view(search.context->world, search.body), &portal->pad) &&
            (shape_contains(goal, portal->arrival) || search_once(beyond, goal, push)) &&
            search_once(search, &middle, push))
            return true;
    }
    return false;
}

bool push_plan(const BotContext *context, const Flood *flood, const Shape *goal, Push *push) {
    CargoRanking ranking = {.world = context->world, .goal = goal->center, .least = -1};
    for (int tried = 0; tried < MAX_CARGO_TRIED && next_cargo(&ranking); tried++) {
        const PushSearch search = {.context = context,
                                   .flood = flood,
                                   .body = ranking.best,
                                   .cargo = &body_view(context->world, ranking.best)->shape};
        if (search_once(search, goal, push) ||
            (search.body.list == LIST_OBSTACLES && search_through_teleporters(search, goal, push)))
            return true;
    }
    return false;
}

Vec2 push_start_position(const World *world, const Push *push) {
    return behind(&body_view(world, push->cargo)->shape, push->direction, STAND_OFF);
}

bool push_is_under_way(const World *world, const Push *push) {
    const Vec2 to_stop = vec2_sub(push->stop, body_view(world, push->cargo)->shape.center);
    return body_is_alive(world, push->cargo) &&
           body_generation(world, push->cargo) == push->generation &&
           vec2_dot(to_stop, push->direction) > TOLERANCE &&
           fabsf(vec2_cross(to_stop, push->direction)) < CELL_SIZE;
}

bool push_steer(const BotContext *context, const Push *push, Vec2 *move) {
    const Shape *cargo = &body_view(context->world, push->cargo)->shape;
    const Vec2 side = vec2_perp(push->direction);
    const Vec2 to_contact = vec2_sub(behind(cargo, push->direction, 0), context->position);
    const float gap = vec2_dot(to_contact, push->direction), aside = vec2_dot(to_contact, side);
    if (gap < -2 || gap > TILE || fabsf(aside) > CELL_SIZE)
        return false;
    const float left = vec2_dot(vec2_sub(push->stop, cargo->center), push->direction);
    float pace = fabsf(aside) > ON_LINE ? 0 : clamp_float(left / BRAKING_DISTANCE, 0.2f, 1);
    if (context->near_ice) { // the cargo slides on, so it must never be faster than it can stop
        const float safe = sqrtf(max_float(left, 2) * ICE_FRICTION);
        pace = min_float(pace, safe / context->build->stats[STAT_SPEED]);
    }
    *move = vec2_add_scaled(vec2_scale(push->direction, pace), side,
                            clamp_float(aside / CELL_SIZE, -0.6f, 0.6f));
    return true;
}

Vec2 push_keep_off(const BotContext *context, const Push *push, Vec2 move) {
    const Shape ship = ship_at(context->position);
    const Shape *cargo = &body_view(context->world, push->cargo)->shape;
    const Contact gap = shape_separation(&ship, cargo);
    const float into = -vec2_dot(move, gap.normal);
    if (gap.depth < -STAND_OFF / 2 || into <= 0)
        return move;
    const Vec2 side = vec2_perp(gap.normal);
    const float outward = vec2_dot(vec2_sub(ship.center, cargo->center), side) < 0 ? -1 : 1;
    return vec2_add_scaled(vec2_add_scaled(move, gap.normal, into), side, outward * into);
}
