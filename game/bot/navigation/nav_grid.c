#include "bot/navigation/nav_grid.h"

#include <string.h>

#include "bot/fixtures.h"
#include "bot/moving_walls.h"
#include "sim/query.h"

#define MAX_OFFSET (CELL_SIZE / 2) // how far a spot may be from its cell's centre

#define SKIN 0.002f // taken off a swept body, so that ending flush with a wall is not a hit

enum { MAX_NEAR_WALLS = 24, MAX_LANES = 5 + 2 * MAX_NEAR_WALLS };

static const int HEADING_X[HEADING_COUNT] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int HEADING_Y[HEADING_COUNT] = {0, 1, 1, 1, 0, -1, -1, -1};

// The candidate values of one coordinate near a cell's centre.
typedef struct {
    float at[MAX_LANES];
    int count;
} Lanes;

static Hash hash_parked_walls(const World *world) {
    Hash hash = HASH_START;
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (fixture_is_parked(world, &world->obstacles.items[slot]))
            hash = hash_u64(hash, (uint64_t)slot);
    return hash;
}

static void add_obstacle(NavGrid *grid, const World *world, int slot) {
    const Obstacle *obstacle = &world->obstacles.items[slot];
    const bool parked = fixture_is_parked(world, obstacle);
    if (!obstacle->alive || (obstacle->wall < 0 && !parked) || wall_is_moving(world, obstacle) ||
        fixture_is_expendable(world, obstacle))
        return;
    const ObstacleDef *def = obstacle_def(world, obstacle);
    const uint32_t passed = obstacle_def_traits(def)->passes_player_shots ? BLOCKS_SHOTS : 0;
    const uint32_t layers = parked ? BLOCKS_ALL : obstacle_def_blocks(def) & ~passed;
    grid->obstacle_slots[grid->fixed.count] = slot;
    LIST_PUSH(&grid->fixed, (Wall){obstacle->body.shape, layers});
    if (obstacle_def_traits(def)->reflects_shots && obstacle->body.shape.type == SHAPE_RECT)
        LIST_PUSH(&grid->mirrors, obstacle->body.shape);
}

NavGrid nav_grid_create(const World *world) {
    const Level *level = world->level;
    NavGrid grid = {.columns = 2 * level->width + 1,
                    .rows = 2 * level->height + 1,
                    .parked = hash_parked_walls(world)};
    grid.cells = NEW_ARRAY(NavCell, grid.columns * grid.rows);
    for (int heading = 0; heading < HEADING_COUNT; heading++)
        grid.steps[heading] = HEADING_Y[heading] * grid.columns + HEADING_X[heading];

    const int most = level->walls.count + world->obstacles.count;
    grid.ship_passes = NEW_ARRAY(bool, most);
    grid.shots_pass = NEW_ARRAY(bool, most);
    grid.transient = NEW_ARRAY(bool, level->names.count);
    grid.obstacle_slots = NEW_ARRAY(int, most);
    grid.seen_through = NEW_ARRAY(bool, world->obstacles.capacity);
    for (int i = 0; i < level->walls.count; i++) {
        grid.obstacle_slots[i] = -1;
        LIST_PUSH(&grid.fixed, (Wall){level->walls.items[i], BLOCKS_ALL});
    }
    for (int slot = 0; slot < world->obstacles.count; slot++)
        add_obstacle(&grid, world, slot);
    grid.walls = walls_create(grid.fixed.items, grid.fixed.count, SHIP_HALF);
    return grid;
}

void nav_grid_free(NavGrid *grid) {
    walls_free(grid->walls);
    free(grid->cells);
    free(grid->fixed.items);
    free(grid->ship_passes);
    free(grid->shots_pass);
    free(grid->transient);
    free(grid->obstacle_slots);
    free(grid->seen_through);
    free(grid->mirrors.items);
    free(grid->marked.items);
    free(grid->portals.items);
}

static void invalidate_around(NavGrid *grid, const Shape *shape) {
    const NavRange range =
        nav_grid_range(grid, aabb_grown(shape_bounds(shape), SHIP_HALF + 2 * CELL_SIZE));
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            NavCell *cell = &grid->cells[row * grid->columns + column];
            cell->computed = cell->linked = false;
        }
}

void nav_grid_set_passable(NavGrid *grid, int wall, bool passable) {
    if (passable == grid->ship_passes[wall])
        return;
    grid->ship_passes[wall] = passable;
    grid->revision++;
    invalidate_around(grid, &grid->fixed.items[wall].shape);
}

static void rebuild(NavGrid *grid, const World *world) {
    NavGrid old = *grid;
    *grid = nav_grid_create(world);
    grid->revision = old.revision + 1;
    memcpy(grid->seen_through, old.seen_through, (size_t)world->obstacles.capacity * sizeof(bool));
    nav_grid_free(&old);
}

void nav_grid_update(NavGrid *grid, const World *world, int player) {
    if (grid->parked != hash_parked_walls(world))
        rebuild(grid, world);
    fixtures_find_transient_gates(world, player, grid->transient);
    const Shape *ship = &world->players[player].body.shape;
    for (int wall = world->level->walls.count; wall < grid->fixed.count; wall++) {
        const Obstacle *obstacle = &world->obstacles.items[grid->obstacle_slots[wall]];
        // The slot of a broken wall may since have gone to something that moves, such as a mine.
        const bool gone =
            !obstacle->alive || (obstacle->wall < 0 && !fixture_is_parked(world, obstacle));
        grid->shots_pass[wall] = gone || !fixture_is_solid(world, obstacle);
        nav_grid_set_passable(grid, wall,
                              gone || fixture_is_passable(world, obstacle, ship, grid->transient));
    }
    Hash stopped = 0;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (obstacle_traits(world, obstacle)->disguised)
            grid->seen_through[slot] |= fixture_has_ship(world, obstacle, NO_PLAYER);
        stopped = obstacle->stopped ? hash_u64(stopped, (uint64_t)slot + 1) : stopped;
    }
    grid->revision += stopped != grid->stopped;
    grid->stopped = stopped;
}

WallFilter nav_grid_walls(const NavGrid *grid, uint32_t layers) {
    return (WallFilter){grid->walls, layers,
                        layers == BLOCKS_SHOTS ? grid->shots_pass : grid->ship_passes};
}

int nav_grid_cell_at(const NavGrid *grid, Vec2 position) {
    const int column = clamp_int(round_int(position.x / CELL_SIZE), 0, grid->columns - 1);
    const int row = clamp_int(round_int(position.y / CELL_SIZE), 0, grid->rows - 1);
    return row * grid->columns + column;
}

Vec2 nav_grid_cell_center(const NavGrid *grid, int cell) {
    const int row = cell / grid->columns;
    return vec2((float)(cell % grid->columns) * CELL_SIZE, (float)row * CELL_SIZE);
}

// The outermost cells lie on the map's edge, where the ship never fits.
NavRange nav_grid_range(const NavGrid *grid, Aabb area) {
    return (NavRange){
        max_int(round_int(area.min.x / CELL_SIZE), 1),
        max_int(round_int(area.min.y / CELL_SIZE), 1),
        min_int(round_int(area.max.x / CELL_SIZE), grid->columns - 2),
        min_int(round_int(area.max.y / CELL_SIZE), grid->rows - 2),
    };
}

bool nav_grid_is_clear(const NavGrid *grid, float half, Vec2 from, Vec2 to) {
    const WallFilter walls = nav_grid_walls(grid, BLOCKS_WALKERS);
    const float slim = max_float(half - SKIN, 0);
    const Shape body = shape_rect(from, vec2(slim, slim));
    return walls_sweep(&walls, &body, vec2_sub(to, from), NULL) < 0;
}

static void add_lane(Lanes *lanes, float value) {
    if (fabsf(value - lanes->at[0]) > MAX_OFFSET)
        return;
    for (int i = 1; i < lanes->count; i++)
        if (lanes->at[i] == value)
            return;
    lanes->at[lanes->count++] = value;
}

// The lane through the cell's centre comes first, then the lanes that run flush along a wall.
static void find_lanes(const NavGrid *grid, Vec2 center, Lanes *xs, Lanes *ys) {
    *xs = (Lanes){{center.x}, 1};
    *ys = (Lanes){{center.y}, 1};
    int32_t near[MAX_NEAR_WALLS];
    const Aabb area = aabb_grown(aabb_of_point(center), SHIP_HALF + CELL_SIZE + MAX_OFFSET);
    const int count = grid_query(walls_grid(grid->walls), area, near, MAX_NEAR_WALLS);
    bool round = false;
    for (int i = 0; i < count; i++) {
        const Shape *shape = &grid->fixed.items[near[i]].shape;
        const Aabb flush = aabb_grown(shape_bounds(shape), SHIP_HALF);
        add_lane(xs, flush.min.x);
        add_lane(xs, flush.max.x);
        add_lane(ys, flush.min.y);
        add_lane(ys, flush.max.y);
        round |= shape->type == SHAPE_CIRCLE;
    }
    static const float BETWEEN[] = {-MAX_OFFSET, -MAX_OFFSET / 2, MAX_OFFSET / 2, MAX_OFFSET};
    for (int i = 0; round && i < COUNT_OF(BETWEEN); i++) {
        add_lane(xs, center.x + BETWEEN[i]);
        add_lane(ys, center.y + BETWEEN[i]);
    }
}

static bool find_spot(const NavGrid *grid, Vec2 center, Vec2 *spot) {
    const WallFilter walls = nav_grid_walls(grid, BLOCKS_WALKERS);
    Lanes xs, ys;
    find_lanes(grid, center, &xs, &ys);
    float nearest = INFINITY;
    for (int i = 0; i < xs.count; i++)
        for (int j = 0; j < ys.count; j++) {
            const Shape ship = ship_at(vec2(xs.at[i], ys.at[j]));
            const float distance = vec2_length_squared(vec2_sub(ship.center, center));
            if (distance < nearest && !walls_overlap(&walls, &ship)) {
                nearest = distance;
                *spot = ship.center;
            }
        }
    return nearest < INFINITY;
}

const NavCell *nav_grid_cell(NavGrid *grid, int index) {
    NavCell *cell = &grid->cells[index];
    if (cell->computed)
        return cell;
    const WallFilter walls = nav_grid_walls(grid, BLOCKS_WALKERS);
    const Vec2 center = nav_grid_cell_center(grid, index);
    const Shape room = shape_rect(center, vec2(SHIP_HALF + CELL_SIZE, SHIP_HALF + CELL_SIZE));
    cell->computed = true;
    cell->spot = center;
    cell->roomy = !walls_overlap(&walls, &room);
    cell->fits = cell->roomy || find_spot(grid, center, &cell->spot);
    return cell;
}

// Finds a path of three legs: sideways into a lane, along it, and sideways out of it.
static bool find_squeeze(const NavGrid *grid, int from, int to, Vec2 corners[2]) {
    const Vec2 a = grid->cells[from].spot, b = grid->cells[to].spot;
    const bool across = abs(to - from) == 1;
    Lanes xs, ys;
    find_lanes(grid, nav_grid_cell_center(grid, from), &xs, &ys);
    const Lanes *lanes = across ? &ys : &xs;
    for (int i = 0; i < lanes->count; i++) {
        corners[0] = across ? vec2(a.x, lanes->at[i]) : vec2(lanes->at[i], a.y);
        corners[1] = across ? vec2(b.x, lanes->at[i]) : vec2(lanes->at[i], b.y);
        if (nav_grid_is_clear(grid, SHIP_HALF, a, corners[0]) &&
            nav_grid_is_clear(grid, SHIP_HALF, corners[0], corners[1]) &&
            nav_grid_is_clear(grid, SHIP_HALF, corners[1], b))
            return true;
    }
    return false;
}

unsigned nav_grid_links(NavGrid *grid, int index) {
    NavCell *cell = &grid->cells[index];
    if (cell->linked)
        return cell->links;
    cell->linked = true;
    cell->links = 0;
    if (!nav_grid_cell(grid, index)->fits)
        return 0;
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const int next = index + grid->steps[heading];
        const NavCell *other = nav_grid_cell(grid, next);
        Vec2 corners[2];
        if (other->fits &&
            (cell->roomy || nav_grid_is_clear(grid, SHIP_HALF, cell->spot, other->spot) ||
             (heading % 2 == 0 && find_squeeze(grid, index, next, corners))))
            cell->links |= (uint8_t)(1u << heading);
    }
    return cell->links;
}

int nav_grid_corners(NavGrid *grid, int from, int to, Vec2 corners[2]) {
    const NavCell *a = nav_grid_cell(grid, from), *b = nav_grid_cell(grid, to);
    if (a->roomy || nav_grid_is_clear(grid, SHIP_HALF, a->spot, b->spot))
        return 0;
    return find_squeeze(grid, from, to, corners) ? 2 : 0;
}

Vec2 nav_grid_heading(int heading) {
    return vec2_normalize(vec2((float)HEADING_X[heading], (float)HEADING_Y[heading]));
}
