// The search runs backward from the plate. A state is a cell that the load is in and the way that
// it is pushed out of it, which needs room for the ship on the other side.
#include "bot/planning/haul.h"

#include "bot/fixtures.h"
#include "sim/query.h"

#define STAND_OFF 6.0f // from the load, when lining up
#define ON_LINE 8.0f   // how far to a side the ship may be and still push
#define TOLERANCE 1.5f // of where the load stops
#define BRAKING (0.75f * TILE)

enum { WAYS = 4, TURN_COST = 8 * (int)CELL_SIZE, MAX_LOADS_TRIED = 6 };

static const Vec2 DIRECTIONS[WAYS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
    int cost; // 0 until it is reached
    int stop; // the cell where this push ends
} State;

typedef struct {
    const Situation *now;
    const Flood *flood;
    const Obstacle *load;
    State *states;
    Queue queue;
} Search;

static Vec2 behind(const Shape *load, Vec2 direction, float gap) {
    const float half = fabsf(vec2_dot(load->half, direction));
    return vec2_add_scaled(load->center, direction, -(half + SHIP_HALF + gap));
}

static bool can_stand_behind(const Search *search, Vec2 center, Vec2 direction) {
    const Terrain *terrain = search->now->terrain;
    const WallFilter walls = terrain_walls(terrain, BLOCKS_WALKERS);
    const Shape load = shape_at(search->load->body.shape, center);
    const Shape ship = ship_at(behind(&load, direction, 0));
    return !walls_overlap(&walls, &ship) &&
           flood_cost(search->flood, terrain_cell_at(terrain, ship.center)) < UNREACHED;
}

static bool can_slide(const Situation *now, const Shape *load, Vec2 motion) {
    const WallFilter walls = terrain_walls(now->terrain, BLOCKS_WALKERS);
    return !walls_overlap(&walls, load) && walls_sweep(&walls, load, motion, NULL) < 0;
}

// Offers the push that brings the load into `cell` this way.
static void offer(Search *search, int cell, int way, State state) {
    const Terrain *terrain = search->now->terrain;
    const int from = cell - terrain->steps[2 * way];
    const Shape load = shape_at(search->load->body.shape, terrain_node(terrain, from));
    const bool own_toll = vec2_distance(load.center, search->load->body.shape.center) < 2 * TILE;
    state.cost += (int)CELL_SIZE + (own_toll ? 0 : terrain->cells[from].toll);
    State *known = &search->states[from * WAYS + way];
    if ((known->cost > 0 && known->cost <= state.cost) ||
        !can_slide(search->now, &load, vec2_scale(DIRECTIONS[way], CELL_SIZE)) ||
        !can_stand_behind(search, load.center, DIRECTIONS[way]))
        return;
    *known = state;
    queue_push(&search->queue, (QueueEntry){state.cost, from * WAYS + way});
}

// A load that lies off the lattice may need a nudge sideways first, to fit where it is going.
static Push first_push(const Search *search, int cell, int way) {
    const Terrain *terrain = search->now->terrain;
    const Obstacle *load = search->load;
    const Vec2 center = load->body.shape.center;
    Push push = {(int)(load - search->now->world->obstacles.items), load->generation,
                 DIRECTIONS[way], terrain_node(terrain, search->states[cell * WAYS + way].stop)};
    const Vec2 to_stop = vec2_sub(push.stop, center);
    const Vec2 motion = vec2_scale(push.direction, vec2_dot(to_stop, push.direction));
    const Vec2 aside = vec2_sub(to_stop, motion);
    if (vec2_length(aside) > TOLERANCE && !can_slide(search->now, &load->body.shape, motion) &&
        can_stand_behind(search, center, vec2_normalize(aside))) {
        push.direction = vec2_normalize(aside);
        push.stop = vec2_add(center, aside);
    }
    return push;
}

static bool search_for(Search *search, const Obstacle *plate, Push *push) {
    const Terrain *terrain = search->now->terrain;
    const int start = terrain_cell_at(terrain, search->load->body.shape.center);
    const int end = terrain_cell_at(terrain, plate->body.shape.center);
    const NavRange range = terrain_range(terrain, shape_bounds(&plate->body.shape));
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            for (int way = 0, cell = row * terrain->columns + column; way < WAYS; way++)
                offer(search, cell, way, (State){cell == end ? 1 : 4 * TURN_COST, cell});

    while (search->queue.count > 0) {
        const QueueEntry here = queue_pop(&search->queue);
        const int cell = here.index / WAYS, way = here.index % WAYS;
        const State state = search->states[here.index];
        if (here.cost > state.cost)
            continue;
        if (cell == start) {
            *push = first_push(search, cell, way);
            return true;
        }
        for (int before = 0; before < WAYS; before++)
            offer(search, cell, before,
                  before == way ? state : (State){state.cost + TURN_COST, cell});
    }
    return false;
}

// The nearest to the plate of those further than `beyond`. A barrel is a last resort.
static const Obstacle *next_load(const World *world, const Obstacle *plate, float *beyond) {
    const Obstacle *best = NULL;
    float least = INFINITY;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *load = &world->obstacles.items[slot];
        if (!fixture_is_load(world, load))
            continue;
        const float rank = vec2_distance(load->body.shape.center, plate->body.shape.center) +
                           4 * obstacle_def(world, load)->blast_radius + (float)slot / 64;
        if (rank > *beyond && rank < least && !fixture_is_in_place(world, load)) {
            least = rank;
            best = load;
        }
    }
    *beyond = least;
    return best;
}

bool haul_plan(const Situation *now, const Flood *flood, const Obstacle *plate, Push *push) {
    bool found = false;
    float beyond = -1;
    for (int tried = 0; tried < MAX_LOADS_TRIED && !found; tried++) {
        Search search = {.now = now, .flood = flood, .load = next_load(now->world, plate, &beyond)};
        if (!search.load)
            break;
        search.states = NEW_ARRAY(State, now->terrain->columns * now->terrain->rows * WAYS);
        found = search_for(&search, plate, push);
        free(search.states);
        free(search.queue.items);
    }
    return found;
}

Vec2 haul_stance(const World *world, const Push *push) {
    return behind(&world->obstacles.items[push->slot].body.shape, push->direction, STAND_OFF);
}

bool haul_goes_on(const World *world, const Push *push) {
    const Obstacle *load = &world->obstacles.items[push->slot];
    const Vec2 to_stop = vec2_sub(push->stop, load->body.shape.center);
    return load->alive && load->generation == push->generation &&
           vec2_dot(to_stop, push->direction) > TOLERANCE &&
           fabsf(vec2_cross(to_stop, push->direction)) < CELL_SIZE;
}

bool haul_steer(const Situation *now, const Push *push, Vec2 *move) {
    const Shape *load = &now->world->obstacles.items[push->slot].body.shape;
    const Vec2 side = vec2_perp(push->direction);
    const Vec2 to_contact = vec2_sub(behind(load, push->direction, 0), now->position);
    const float gap = vec2_dot(to_contact, push->direction), aside = vec2_dot(to_contact, side);
    if (gap < -2 || gap > TILE || fabsf(aside) > CELL_SIZE)
        return false;
    const float left = vec2_dot(vec2_sub(push->stop, load->center), push->direction);
    const float pace = fabsf(aside) > ON_LINE ? 0 : clamp_float(left / BRAKING, 0.2f, 1);
    *move = vec2_add_scaled(vec2_scale(push->direction, pace), side,
                            clamp_float(aside / CELL_SIZE, -0.6f, 0.6f));
    return true;
}
