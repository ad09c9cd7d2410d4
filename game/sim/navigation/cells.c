#include "sim/navigation/cells.h"

#define NARROWEST_PORTAL 0.0005f // cells that share less only meet at a corner

enum { CORNERS_PER_CELL = 5, PORTALS_PER_CELL = 4 }; // enough on average

CellPool cell_pool_create(int capacity) {
    const int corners = CORNERS_PER_CELL * capacity, portals = PORTALS_PER_CELL * capacity;
    return (CellPool){.cells = {NEW_ARRAY(Cell, capacity), 0, capacity},
                      .corners = {NEW_ARRAY(Corner, corners), 0, corners},
                      .portals = {NEW_ARRAY(Portal, portals), 0, portals}};
}

void cell_pool_free(CellPool *pool) {
    free(pool->cells.items);
    free(pool->corners.items);
    free(pool->portals.items);
}

void cell_pool_clear(CellPool *pool) {
    pool->cells.count = pool->corners.count = pool->portals.count = 0;
    pool->overflowed = false;
}

static float thickness_of(const Corner *corners, int count) {
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        const Vec2 along = vec2_direction(corners[i].at, corners[(i + 1) % count].at);
        float depth = 0;
        for (int j = 0; j < count; j++)
            depth = max_float(depth, vec2_cross(along, vec2_sub(corners[j].at, corners[i].at)));
        least = min_float(least, depth);
    }
    return least;
}

void cell_add(CellPool *pool, const Corner *corners, int count, Vec2 origin, int sector) {
    pool->overflowed |= pool->cells.count == pool->cells.capacity ||
                        pool->corners.count + count > pool->corners.capacity;
    if (pool->overflowed)
        return;
    Cell cell = {.bounds = aabb_of_point(vec2_add(origin, corners[0].at)),
                 .first_corner = pool->corners.count,
                 .corner_count = count,
                 .sector = sector,
                 .thickness = thickness_of(corners, count)};
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec2_add(origin, corners[i].at);
        pool->corners.items[pool->corners.count++] = (Corner){at, corners[i].cut};
        cell.bounds = aabb_union(cell.bounds, aabb_of_point(at));
    }
    pool->cells.items[pool->cells.count++] = cell;
}

typedef struct {
    Vec2 from, to;
    int cut;
} Edge;

static Edge edge_of(const CellPool *pool, const Cell *cell, int index) {
    const Corner *corners = &pool->corners.items[cell->first_corner];
    const int next = index + 1 == cell->corner_count ? 0 : index + 1;
    return (Edge){corners[index].at, corners[next].at, corners[index].cut};
}

// The edges lie on one line, and run in opposite directions.
static void add_portal(CellPool *pool, int from, int to, Edge own, Edge other) {
    const Vec2 along =
        vec2_normalize(vec2_add(vec2_sub(own.to, own.from), vec2_sub(other.from, other.to)));
    const Vec2 left = vec2_dot(vec2_sub(other.to, own.from), along) > 0 ? other.to : own.from;
    const Vec2 right = vec2_dot(vec2_sub(other.from, own.to), along) < 0 ? other.from : own.to;
    if (vec2_dot(vec2_sub(right, left), along) < NARROWEST_PORTAL)
        return;
    pool->overflowed |= pool->portals.count == pool->portals.capacity;
    if (pool->overflowed)
        return;
    pool->portals.items[pool->portals.count++] = (Portal){left, right, to};
    pool->cells.items[from].portal_count++;
}

void cell_join(CellPool *pool, int from, int to, int only_cut) {
    const Cell *own = &pool->cells.items[from], *other = &pool->cells.items[to];
    for (int i = 0; i < own->corner_count; i++) {
        const Edge edge = edge_of(pool, own, i);
        for (int j = 0; j < other->corner_count && (only_cut == 0 || edge.cut == only_cut); j++)
            if (pool->corners.items[other->first_corner + j].cut == -edge.cut)
                add_portal(pool, from, to, edge, edge_of(pool, other, j));
    }
}

// A box and a convex polygon are apart when their bounds are, or the box lies outside one edge.
bool cell_overlaps(const CellPool *pool, const Cell *cell, Aabb box) {
    if (!aabb_overlap(cell->bounds, box))
        return false;
    for (int i = 0; i < cell->corner_count; i++) {
        const Edge edge = edge_of(pool, cell, i);
        const Vec2 inward = vec2_perp(vec2_sub(edge.to, edge.from));
        const Vec2 innermost = {inward.x > 0 ? box.max.x : box.min.x,
                                inward.y > 0 ? box.max.y : box.min.y};
        if (vec2_dot(inward, vec2_sub(innermost, edge.from)) < 0)
            return false;
    }
    return true;
}

bool cell_contains(const CellPool *pool, const Cell *cell, Vec2 point) {
    return cell_overlaps(pool, cell, aabb_of_point(point));
}

Stretch cell_clip_line(const CellPool *pool, const Cell *cell, Vec2 from, Vec2 motion) {
    Stretch inside = {0, 1};
    for (int i = 0; i < cell->corner_count; i++) {
        const Edge edge = edge_of(pool, cell, i);
        const Vec2 along = vec2_sub(edge.to, edge.from);
        const float depth = vec2_cross(along, vec2_sub(from, edge.from));
        const float rate = vec2_cross(along, motion);
        if (rate > 0)
            inside.enter = max_float(inside.enter, -depth / rate);
        else if (rate < 0)
            inside.leave = min_float(inside.leave, -depth / rate);
        else if (depth < 0)
            inside.enter = INFINITY;
    }
    return inside;
}

Vec2 cell_nearest_point(const CellPool *pool, const Cell *cell, Vec2 point) {
    if (cell_contains(pool, cell, point))
        return point;
    Vec2 nearest = point;
    float least = INFINITY;
    for (int i = 0; i < cell->corner_count; i++) {
        const Edge edge = edge_of(pool, cell, i);
        const Vec2 on_edge = segment_nearest_point(edge.from, edge.to, point);
        const float distance = vec2_length_squared(vec2_sub(on_edge, point));
        if (distance < least) {
            least = distance;
            nearest = on_edge;
        }
    }
    return nearest;
}
