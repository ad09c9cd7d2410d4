#include "bot/collapse.h"

#include "bot/navigation/marks.h"
#include "sim/query.h"

#define CLEARANCE CELL_SIZE // past a doomed bridge, before it counts as crossed

enum { PENALTY_DOOMED = 2000, MOST_CELLS_AHEAD = 6 };

void collapse_free(Collapse *collapse) {
    if (!collapse->grid.cells)
        return;
    flood_free(&collapse->flood);
    nav_grid_free(&collapse->grid);
}

static bool is_doomed(const BotContext *context, const Obstacle *bridge) {
    if (!bridge->active || !bridge->alive || !obstacle_traits(context->world, bridge)->falls)
        return false;
    const Fate fate = wishes_about(context->wishes, context->world, bridge->object).fate;
    return fate == FATE_SHUTS_SOON || (bridge->closing && fate != FATE_OPENS);
}

// Zero when there is none.
static Hash hash_doomed(const BotContext *context) {
    Hash hash = 0;
    for (int slot = 0; slot < context->world->obstacles.count; slot++)
        if (is_doomed(context, &context->world->obstacles.items[slot]))
            hash = hash_u64(hash, (uint64_t)slot + 1);
    return hash;
}

// A gate may open later, and so may a bridge that has never stood.
static void open_gates(NavGrid *grid, const World *world) {
    for (int wall = world->level->walls.count; wall < grid->fixed.count; wall++) {
        const Obstacle *gate = &world->obstacles.items[grid->obstacle_slots[wall]];
        const FixtureTraits *traits = obstacle_traits(world, gate);
        const bool fallen =
            traits->falls && !gate->active && world_object(world, gate->object)->open;
        nav_grid_set_passable(grid, wall, !gate->alive || (traits->opens && !fallen));
    }
}

static void flood_from_exit(Collapse *collapse, const BotContext *context) {
    const World *world = context->world;
    NavGrid *grid = &collapse->grid;
    if (!grid->cells) {
        *grid = nav_grid_create(world);
        collapse->flood = flood_create(grid);
    }
    open_gates(grid, world);
    marks_clear(grid);
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (is_doomed(context, &world->obstacles.items[slot]))
            marks_add_penalty(grid, &world->obstacles.items[slot].body.shape, CLEARANCE,
                              PENALTY_DOOMED);
    for (int i = 0; i < world->level->objects.count; i++)
        if (world_object(world, i)->class == OBJECT_EXIT) {
            flood_start(&collapse->flood, grid, world_object(world, i)->shape.center);
            flood_spread(&collapse->flood, grid, UNREACHED - 1);
            return;
        }
}

static bool must_cross(const Collapse *collapse, int cell) {
    if (flood_cost(&collapse->flood, cell) == UNREACHED)
        return false;
    while (cell != NO_CELL && collapse->grid.cells[cell].penalty == 0)
        cell = collapse->flood.visits[cell].parent;
    return cell != NO_CELL;
}

// The cell of the flood that is nearest to the ship, whose own may lie in a wall.
static int cell_of_ship(const Collapse *collapse, Vec2 position) {
    const int own = nav_grid_cell_at(&collapse->grid, position);
    const NavRange range =
        nav_grid_range(&collapse->grid, aabb_grown(aabb_of_point(position), CELL_SIZE));
    int nearest = own;
    float least = INFINITY;
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            const int cell = row * collapse->grid.columns + column;
            const float distance = vec2_distance(collapse->grid.cells[cell].spot, position);
            if (flood_cost(&collapse->flood, cell) < UNREACHED && distance < least) {
                nearest = cell;
                least = distance;
            }
        }
    return nearest;
}

// Toward the furthest of the next cells that the ship can fly straight to. Zero at a shut gate.
static Vec2 way_on(const Collapse *collapse, const BotContext *context, int cell) {
    const WallFilter walls = world_walls(context->world, BLOCKS_WALKERS);
    const Shape ship = shape_rect(context->position, vec2(SHIP_HALF - 1, SHIP_HALF - 1));
    Vec2 way = {0, 0};
    for (int i = 0; i < MOST_CELLS_AHEAD; i++) {
        cell = collapse->flood.visits[cell].parent;
        if (cell == NO_CELL)
            break;
        const Vec2 motion = vec2_sub(collapse->grid.cells[cell].spot, context->position);
        if (walls_sweep(&walls, &ship, motion, NULL) < 0)
            way = vec2_normalize(motion);
    }
    return way;
}

Vec2 collapse_update(Collapse *collapse, const BotContext *context, Wishes *wishes) {
    const Hash doomed = hash_doomed(context);
    if (doomed != 0 && doomed != collapse->doomed)
        flood_from_exit(collapse, context);
    collapse->doomed = doomed;
    if (doomed == 0)
        return vec2(0, 0);
    const int cell = cell_of_ship(collapse, context->position);
    if (must_cross(collapse, cell))
        return way_on(collapse, context, cell);
    for (int slot = 0; slot < context->world->obstacles.count; slot++) {
        const Obstacle *bridge = &context->world->obstacles.items[slot];
        if (is_doomed(context, bridge) && !shape_contains(&bridge->body.shape, context->position))
            LIST_PUSH(&wishes->no_go, bridge->body.shape);
    }
    return vec2(0, 0);
}
