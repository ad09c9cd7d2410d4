#include "bot/navigation/terrain.h"

#include "bot/fixtures.h"
#include "sim/query.h"

#define PLAY (CELL_SIZE / 2) // how far a spot may be from its node

#define HAIR 0.002f // off a swept body, so that ending flush with a wall is not hitting it

enum { MAX_NEAR_WALLS = 24, MAX_LANES = 5 + 2 * MAX_NEAR_WALLS };

static const int HEADING_X[HEADING_COUNT] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int HEADING_Y[HEADING_COUNT] = {0, 1, 1, 1, 0, -1, -1, -1};

// The values of one coordinate that are worth trying near a node.
typedef struct {
    float at[MAX_LANES];
    int count;
} Lanes;

Terrain terrain_create(const World *world) {
    const Level *level = world->level;
    Terrain terrain = {.columns = 2 * level->width + 1, .rows = 2 * level->height + 1};
    terrain.cells = NEW_ARRAY(NavCell, terrain.columns * terrain.rows);
    for (int heading = 0; heading < HEADING_COUNT; heading++)
        terrain.steps[heading] = HEADING_Y[heading] * terrain.columns + HEADING_X[heading];

    const int most = level->walls.count + world->obstacles.count;
    terrain.absent = NEW_ARRAY(bool, most);
    terrain.gone = NEW_ARRAY(bool, most);
    terrain.fleeting = NEW_ARRAY(bool, level->names.count);
    terrain.obstacle_slots = NEW_ARRAY(int, most);
    for (int i = 0; i < level->walls.count; i++) {
        terrain.obstacle_slots[i] = -1;
        LIST_PUSH(&terrain.fixed, (Wall){level->walls.items[i], BLOCKS_ALL});
    }
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive || obstacle->wall < 0 || fixture_is_expendable(world, obstacle))
            continue;
        const ObstacleDef *def = obstacle_def(world, obstacle);
        const uint32_t passed = obstacle_def_traits(def)->passes_player_shots ? BLOCKS_SHOTS : 0;
        const uint32_t layers = obstacle_def_blocks(def) & ~passed;
        terrain.obstacle_slots[terrain.fixed.count] = slot;
        LIST_PUSH(&terrain.fixed, (Wall){obstacle->body.shape, layers});
    }
    terrain.walls = walls_create(terrain.fixed.items, terrain.fixed.count, SHIP_HALF);

    return terrain;
}

void terrain_free(Terrain *terrain) {
    walls_free(terrain->walls);
    free(terrain->cells);
    free(terrain->fixed.items);
    free(terrain->absent);
    free(terrain->gone);
    free(terrain->fleeting);
    free(terrain->obstacle_slots);
    free(terrain->tolled.items);
}

static void forget_around(Terrain *terrain, const Shape *shape) {
    const NavRange range =
        terrain_range(terrain, aabb_grown(shape_bounds(shape), SHIP_HALF + 2 * CELL_SIZE));
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            NavCell *cell = &terrain->cells[row * terrain->columns + column];
            cell->surveyed = cell->linked = false;
        }
}

void terrain_update(Terrain *terrain, const World *world, const Shape *ship) {
    fixtures_find_fleeting(world, terrain->fleeting);
    for (int wall = world->level->walls.count; wall < terrain->fixed.count; wall++) {
        const Obstacle *obstacle = &world->obstacles.items[terrain->obstacle_slots[wall]];
        const bool absent = fixture_lets_through(world, obstacle, ship, terrain->fleeting);
        terrain->gone[wall] = !obstacle->alive || !fixture_is_solid(world, obstacle);
        if (absent == terrain->absent[wall])
            continue;
        terrain->absent[wall] = absent;
        terrain->revision++;
        forget_around(terrain, &terrain->fixed.items[wall].shape);
    }
}

WallFilter terrain_walls(const Terrain *terrain, uint32_t layers) {
    return (WallFilter){terrain->walls, layers,
                        layers == BLOCKS_SHOTS ? terrain->gone : terrain->absent};
}

int terrain_cell_at(const Terrain *terrain, Vec2 position) {
    const int column = clamp_int(round_int(position.x / CELL_SIZE), 0, terrain->columns - 1);
    const int row = clamp_int(round_int(position.y / CELL_SIZE), 0, terrain->rows - 1);
    return row * terrain->columns + column;
}

Vec2 terrain_node(const Terrain *terrain, int cell) {
    const int row = cell / terrain->columns;
    return vec2((float)(cell % terrain->columns) * CELL_SIZE, (float)row * CELL_SIZE);
}

// The outermost cells lie on the map's edge, where the ship never fits.
NavRange terrain_range(const Terrain *terrain, Aabb area) {
    return (NavRange){
        max_int(round_int(area.min.x / CELL_SIZE), 1),
        max_int(round_int(area.min.y / CELL_SIZE), 1),
        min_int(round_int(area.max.x / CELL_SIZE), terrain->columns - 2),
        min_int(round_int(area.max.y / CELL_SIZE), terrain->rows - 2),
    };
}

bool terrain_is_clear(const Terrain *terrain, float half, Vec2 from, Vec2 to) {
    const WallFilter walls = terrain_walls(terrain, BLOCKS_WALKERS);
    const float slim = max_float(half - HAIR, 0);
    const Shape body = shape_rect(from, vec2(slim, slim));
    return walls_sweep(&walls, &body, vec2_sub(to, from), NULL) < 0;
}

static void add_lane(Lanes *lanes, float value) {
    if (fabsf(value - lanes->at[0]) > PLAY)
        return;
    for (int i = 1; i < lanes->count; i++)
        if (lanes->at[i] == value)
            return;
    lanes->at[lanes->count++] = value;
}

// The node's own lane comes first, then those that run flush along a wall.
static void find_lanes(const Terrain *terrain, Vec2 node, Lanes *xs, Lanes *ys) {
    *xs = (Lanes){{node.x}, 1};
    *ys = (Lanes){{node.y}, 1};
    int32_t near[MAX_NEAR_WALLS];
    const Aabb area = aabb_grown(aabb_of_point(node), SHIP_HALF + CELL_SIZE + PLAY);
    const int count = grid_query(walls_grid(terrain->walls), area, near, MAX_NEAR_WALLS);
    bool round = false;
    for (int i = 0; i < count; i++) {
        const Shape *shape = &terrain->fixed.items[near[i]].shape;
        const Aabb flush = aabb_grown(shape_bounds(shape), SHIP_HALF);
        add_lane(xs, flush.min.x);
        add_lane(xs, flush.max.x);
        add_lane(ys, flush.min.y);
        add_lane(ys, flush.max.y);
        round |= shape->type == SHAPE_CIRCLE;
    }
    static const float BETWEEN[] = {-PLAY, -PLAY / 2, PLAY / 2, PLAY};
    for (int i = 0; round && i < COUNT_OF(BETWEEN); i++) {
        add_lane(xs, node.x + BETWEEN[i]);
        add_lane(ys, node.y + BETWEEN[i]);
    }
}

static bool find_spot(const Terrain *terrain, Vec2 node, Vec2 *spot) {
    const WallFilter walls = terrain_walls(terrain, BLOCKS_WALKERS);
    Lanes xs, ys;
    find_lanes(terrain, node, &xs, &ys);
    float nearest = INFINITY;
    for (int i = 0; i < xs.count; i++)
        for (int j = 0; j < ys.count; j++) {
            const Shape ship = ship_at(vec2(xs.at[i], ys.at[j]));
            const float distance = vec2_length_squared(vec2_sub(ship.center, node));
            if (distance < nearest && !walls_overlap(&walls, &ship)) {
                nearest = distance;
                *spot = ship.center;
            }
        }
    return nearest < INFINITY;
}

const NavCell *terrain_survey(Terrain *terrain, int index) {
    NavCell *cell = &terrain->cells[index];
    if (cell->surveyed)
        return cell;
    const WallFilter walls = terrain_walls(terrain, BLOCKS_WALKERS);
    const Vec2 node = terrain_node(terrain, index);
    const Shape room = shape_rect(node, vec2(SHIP_HALF + CELL_SIZE, SHIP_HALF + CELL_SIZE));
    cell->surveyed = true;
    cell->spot = node;
    cell->roomy = !walls_overlap(&walls, &room);
    cell->fits = cell->roomy || find_spot(terrain, node, &cell->spot);
    return cell;
}

// A sidestep into a lane, along it, and a sidestep out.
static bool find_squeeze(const Terrain *terrain, int from, int to, Vec2 corners[2]) {
    const Vec2 a = terrain->cells[from].spot, b = terrain->cells[to].spot;
    const bool across = abs(to - from) == 1;
    Lanes xs, ys;
    find_lanes(terrain, terrain_node(terrain, from), &xs, &ys);
    const Lanes *lanes = across ? &ys : &xs;
    for (int i = 0; i < lanes->count; i++) {
        corners[0] = across ? vec2(a.x, lanes->at[i]) : vec2(lanes->at[i], a.y);
        corners[1] = across ? vec2(b.x, lanes->at[i]) : vec2(lanes->at[i], b.y);
        if (terrain_is_clear(terrain, SHIP_HALF, a, corners[0]) &&
            terrain_is_clear(terrain, SHIP_HALF, corners[0], corners[1]) &&
            terrain_is_clear(terrain, SHIP_HALF, corners[1], b))
            return true;
    }
    return false;
}

unsigned terrain_links(Terrain *terrain, int index) {
    NavCell *cell = &terrain->cells[index];
    if (cell->linked)
        return cell->links;
    cell->linked = true;
    cell->links = 0;
    if (!terrain_survey(terrain, index)->fits)
        return 0;
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const int next = index + terrain->steps[heading];
        const NavCell *other = terrain_survey(terrain, next);
        Vec2 corners[2];
        if (other->fits &&
            (cell->roomy || terrain_is_clear(terrain, SHIP_HALF, cell->spot, other->spot) ||
             (heading % 2 == 0 && find_squeeze(terrain, index, next, corners))))
            cell->links |= (uint8_t)(1u << heading);
    }
    return cell->links;
}

int terrain_corners(Terrain *terrain, int from, int to, Vec2 corners[2]) {
    const NavCell *a = terrain_survey(terrain, from), *b = terrain_survey(terrain, to);
    if (a->roomy || terrain_is_clear(terrain, SHIP_HALF, a->spot, b->spot))
        return 0;
    return find_squeeze(terrain, from, to, corners) ? 2 : 0;
}

void terrain_clear_tolls(Terrain *terrain) {
    for (int i = 0; i < terrain->tolled.count; i++)
        terrain->cells[terrain->tolled.items[i]].toll = 0;
    terrain->tolled.count = 0;
}

void terrain_add_toll(Terrain *terrain, const Shape *shape, float margin, int toll) {
    const Aabb area = aabb_grown(shape_bounds(shape), SHIP_HALF + margin - PLAY);
    const NavRange range = terrain_range(terrain, area);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++) {
            const int index = row * terrain->columns + column;
            NavCell *cell = &terrain->cells[index];
            if (cell->toll == 0)
                LIST_PUSH(&terrain->tolled, index);
            cell->toll = (uint16_t)min_int(cell->toll + toll, UINT16_MAX);
        }
}
