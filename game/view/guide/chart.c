#include "view/guide/chart.h"

#include <string.h>

#include "bot/fixtures.h"
#include "bot/planning/wishes.h"
#include "sim/fixtures/teleporter.h"
#include "sim/query.h"

// A node is free when a ship fits within this of it, which finds a gap of a tile off the lattice.
#define NUDGE 4.0f
#define SLACK 0.1f // a ship that only touches a wall fits
enum { NUDGES = 9, ALL_NUDGES = (1 << NUDGES) - 1 };

static int node_count(const Chart *chart) {
    return chart->columns * chart->rows;
}

NodeRect chart_nodes_in(const Chart *chart, Aabb box) {
    return (NodeRect){max_int(-floor_int(-box.min.x / NODE_PITCH), 0),
                      max_int(-floor_int(-box.min.y / NODE_PITCH), 0),
                      min_int(floor_int(box.max.x / NODE_PITCH), chart->columns - 1),
                      min_int(floor_int(box.max.y / NODE_PITCH), chart->rows - 1)};
}

bool chart_is_free(const Chart *chart, int node) {
    return chart->blocked[node] != ALL_NUDGES;
}

Vec2 chart_point(const Chart *chart, int node) {
    const int column = node % chart->columns, row = node / chart->columns;
    return vec2((float)column * NODE_PITCH, (float)row * NODE_PITCH);
}

// Whether a square of that half size, at `offset` from the shape's centre, overlaps it.
static bool overlaps(const Shape *shape, Vec2 offset, float half) {
    const Vec2 gap = {fabsf(offset.x) - half + SLACK, fabsf(offset.y) - half + SLACK};
    if (shape->type == SHAPE_RECT)
        return gap.x < shape->half.x && gap.y < shape->half.y;
    return vec2_length(vec2(max_float(gap.x, 0), max_float(gap.y, 0))) < shape->half.x;
}

static uint16_t nudges_blocked(const Shape *shape, Vec2 offset, float half) {
    if (overlaps(shape, offset, half - NUDGE))
        return ALL_NUDGES;
    unsigned nudges = 0;
    for (int y = -1, bit = 0; y <= 1; y++)
        for (int x = -1; x <= 1; x++, bit++)
            if (overlaps(shape, vec2_add_scaled(offset, vec2((float)x, (float)y), NUDGE), half))
                nudges |= 1u << bit;
    return (uint16_t)nudges;
}

static Vec2 offset_from(const Shape *shape, int x, int y) {
    return vec2_sub(vec2((float)x * NODE_PITCH, (float)y * NODE_PITCH), shape->center);
}

static void draw_wall(const Chart *chart, uint16_t *layer, const Shape *shape, float half) {
    const NodeRect rect = chart_nodes_in(chart, aabb_grown(shape_bounds(shape), half + NUDGE));
    for (int y = rect.top; y <= rect.bottom; y++)
        for (int x = rect.left; x <= rect.right; x++)
            if (layer[y * chart->columns + x] != ALL_NUDGES)
                layer[y * chart->columns + x] |=
                    nudges_blocked(shape, offset_from(shape, x, y), half);
}

// What was there first keeps a node only if it opens, as a shutter over a generator does.
static void draw_owner(Chart *chart, const World *world, int slot, float half) {
    const Shape *shape = &world->obstacles.items[slot].body.shape;
    const NodeRect rect = chart_nodes_in(chart, aabb_grown(shape_bounds(shape), half));
    for (int y = rect.top; y <= rect.bottom; y++)
        for (int x = rect.left; x <= rect.right; x++) {
            int *owner = &chart->owners[y * chart->columns + x];
            if (overlaps(shape, offset_from(shape, x, y), half) &&
                (*owner == NO_SLOT ||
                 !obstacle_traits(world, &world->obstacles.items[*owner])->opens))
                *owner = slot;
        }
}

static bool moves(const FixtureTraits *traits) {
    return traits->moving_wall || traits->follows_path;
}

static bool is_wall(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return obstacle->alive && obstacle->wall >= 0 && (traits->blocks & BLOCKS_WALKERS) &&
           !moves(traits);
}

static bool can_give_way(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return traits->opens || traits->breaks_by_slam ||
           (obstacle->max_hp > 0 && traits->objective != OBJECTIVE_DEFEND);
}

bool obstacle_is_barrier(const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    if (obstacle->alive && moves(traits))
        return obstacle->stopped;
    const int key = 1 << world_object(world, obstacle->object)->color;
    return is_wall(world, obstacle) && can_give_way(world, obstacle) &&
           !obstacle_is_open(world, obstacle) &&
           !(traits->takes_key && (world->progress.keys & key));
}

Chart chart_create(const World *world) {
    const Level *level = world->level;
    Chart chart = {.columns = 2 * level->width + 1, .rows = 2 * level->height + 1};
    chart.fixed = NEW_ARRAY(uint16_t, node_count(&chart));
    chart.blocked = NEW_ARRAY(uint16_t, node_count(&chart));
    chart.owners = NEW_ARRAY(int, node_count(&chart));
    chart.object_count = level->objects.count;
    chart.seen_through = NEW_ARRAY(bool, level->objects.count);
    for (int i = 0; i < level->walls.count; i++)
        draw_wall(&chart, chart.fixed, &level->walls.items[i], SHIP_HALF);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (is_wall(world, obstacle) && !can_give_way(world, obstacle))
            draw_wall(&chart, chart.fixed, &obstacle->body.shape, SHIP_HALF);
    }
    return chart;
}

void chart_free(Chart *chart) {
    free(chart->fixed);
    free(chart->blocked);
    free(chart->owners);
    free(chart->seen_through);
}

static bool passes_for_wall(const Chart *chart, const World *world, const Obstacle *obstacle) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    return obstacle->alive && traits->disguised && obstacle->object != NO_OBJECT &&
           !(traits->secret ? obstacle->active : chart->seen_through[obstacle->object]);
}

Hash chart_watch(Chart *chart, const World *world) {
    Hash digest = HASH_START;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const bool disguised = passes_for_wall(chart, world, obstacle);
        for (int p = 0; disguised && p < world->setup.player_count; p++)
            chart->seen_through[obstacle->object] |=
                shape_contains(&obstacle->body.shape, world->players[p].body.shape.center);
        if (disguised || obstacle->stopped || obstacle_is_barrier(world, obstacle))
            digest = hash_word(digest, (uint64_t)i);
    }
    return digest;
}

void chart_block(Chart *chart, const Shape *shape) {
    draw_wall(chart, chart->blocked, shape, SHIP_HALF);
}

static void draw_no_go(Chart *chart, const World *world) {
    Wishes wishes = wishes_create(world);
    wishes_update(&wishes, world, world->progress.leader);
    for (int i = 0; i < wishes.no_go.count; i++)
        draw_wall(chart, chart->blocked, &wishes.no_go.items[i], NUDGE);
    wishes_free(&wishes);
}

// A gate that is open only while the ship stands on its plate is still to be opened.
void chart_update(Chart *chart, const World *world) {
    memcpy(chart->blocked, chart->fixed, (size_t)node_count(chart) * sizeof *chart->blocked);
    for (int i = 0; i < node_count(chart); i++)
        chart->owners[i] = NO_SLOT;
    bool *transient = NEW_ARRAY(bool, world->level->names.count);
    fixtures_find_transient_gates(world, world->progress.leader, transient);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const int name = world_object(world, obstacle->object)->name;
        if (passes_for_wall(chart, world, obstacle))
            chart_block(chart, &obstacle->body.shape);
        else if (obstacle_is_barrier(world, obstacle) ||
                 (name != NO_NAME && transient[name] && obstacle_is_open(world, obstacle)))
            draw_owner(chart, world, i, SHIP_HALF);
        else if (obstacle->alive && teleporter_destination(world, obstacle))
            draw_owner(chart, world, i, NODE_PITCH / 2);
    }
    free(transient);
    draw_no_go(chart, world);
}

int chart_node_near(const Chart *chart, Vec2 point) {
    const NodeRect rect =
        chart_nodes_in(chart, aabb_grown(aabb_of_point(point), NODE_PITCH - SLACK));
    int best = NO_NODE;
    float least = INFINITY;
    for (int y = rect.top; y <= rect.bottom; y++)
        for (int x = rect.left; x <= rect.right; x++) {
            const int node = y * chart->columns + x;
            const float gap = vec2_distance(point, chart_point(chart, node)) +
                              (chart->owners[node] == NO_SLOT ? 0 : TILE);
            if (chart_is_free(chart, node) && gap < least) {
                least = gap;
                best = node;
            }
        }
    return best;
}

static int nearest_node(const Chart *chart, Vec2 point) {
    return clamp_int(round_int(point.y / NODE_PITCH), 0, chart->rows - 1) * chart->columns +
           clamp_int(round_int(point.x / NODE_PITCH), 0, chart->columns - 1);
}

bool chart_line_is_clear(const Chart *chart, Vec2 from, Vec2 to) {
    const int steps = floor_int(vec2_distance(from, to) / (NODE_PITCH / 2)) + 1;
    const int first = chart->owners[nearest_node(chart, from)];
    const int last = chart->owners[nearest_node(chart, to)];
    for (int i = 1; i < steps; i++) {
        const int node = nearest_node(chart, vec2_lerp(from, to, (float)i / (float)steps));
        const int owner = chart->owners[node];
        if (!chart_is_free(chart, node) || (owner != NO_SLOT && owner != first && owner != last))
            return false;
    }
    return true;
}
