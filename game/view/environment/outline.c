#include "view/environment/outline.h"
#include "view/draw_math.h"

#define CHUNK (8 * TILE)
#define PROBE 0.125f // how far beside a line to look for wall; less than the thinnest one

// Only many walls stacked on one spot reach this limit. The extra ones are not drawn.
enum { MAX_CHUNK_PIECES = 1024 };

CellRect cell_rect_of(Aabb area, float cell) {
    return (CellRect){floor_int(area.min.x / cell), floor_int(area.min.y / cell),
                      floor_int(area.max.x / cell), floor_int(area.max.y / cell)};
}

// The chunks start one before the map, to hold the walls that close off the outside.
static CellRect chunks_in(const WallOutline *outline, Aabb area) {
    const CellRect cells = cell_rect_of(area, CHUNK);
    return (CellRect){max_int(cells.left + 1, 0), max_int(cells.top + 1, 0),
                      min_int(cells.right + 1, outline->columns - 1),
                      min_int(cells.bottom + 1, outline->rows - 1)};
}

ChunkIterator outline_chunks(const WallOutline *outline, Aabb area) {
    const CellRect cells = chunks_in(outline, area);
    return (ChunkIterator){outline, cells, cells.left, cells.top};
}

const OutlineChunk *chunks_next(ChunkIterator *chunks) {
    if (chunks->x > chunks->cells.right) {
        chunks->x = chunks->cells.left;
        chunks->y++;
    }
    if (chunks->y > chunks->cells.bottom || chunks->x > chunks->cells.right)
        return NULL;
    return &chunks->outline->chunks[chunks->y * chunks->outline->columns + chunks->x++];
}

static bool boxes_overlap(Aabb a, Aabb b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

bool outline_overlaps(const WallOutline *outline, Aabb area) {
    const OutlineChunk *chunk;
    for (ChunkIterator chunks = outline_chunks(outline, area); (chunk = chunks_next(&chunks));)
        for (int i = 0; i < chunk->pieces.count; i++)
            if (boxes_overlap(chunk->pieces.items[i].box, area))
                return true;
    return false;
}

Vec2 edge_normal(const WallEdge *edge) {
    static const Vec2 NORMALS[SIDE_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return NORMALS[edge->side];
}

Vec2 edge_position(const WallEdge *edge, float along, float out) {
    const Vec2 on = edge_is_horizontal(edge) ? vec2(along, edge->line) : vec2(edge->line, along);
    return vec2_add_scaled(on, edge_normal(edge), out);
}

Aabb edge_strip(const WallEdge *edge, float from, float to, float out_a, float out_b) {
    const Vec2 a = edge_position(edge, from, out_a), b = edge_position(edge, to, out_b);
    return (Aabb){{min_float(a.x, b.x), min_float(a.y, b.y)},
                  {max_float(a.x, b.x), max_float(a.y, b.y)}};
}

const WallEdge *outline_edge_near(const WallOutline *outline, Vec2 point, Vec2 normal,
                                  float reach) {
    const Aabb around = aabb_grown(aabb_of_point(point), reach);
    const OutlineChunk *chunk;
    for (ChunkIterator chunks = outline_chunks(outline, around); (chunk = chunks_next(&chunks));)
        for (int i = 0; i < chunk->edges.count; i++) {
            const WallEdge *edge = &chunk->edges.items[i];
            if (vec2_dot(edge_normal(edge), normal) > 0.7f &&
                aabb_overlap(edge_strip(edge, edge->from, edge->to, 0, 0), around))
                return edge;
        }
    return NULL;
}

static bool is_off_grid(const Level *level, Aabb box) {
    const CellRect tiles = cell_rect_of(aabb_grown(box, -PROBE), TILE);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++)
            if (!tile_is_solid(level, x, y))
                return true;
    return false;
}

static void add_wall(WallOutline *outline, const Level *level, Aabb wall) {
    const CellRect cells = chunks_in(outline, wall);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            const Vec2 corner = vec2((float)(x - 1) * CHUNK, (float)(y - 1) * CHUNK);
            const Aabb box =
                aabb_intersection(wall, (Aabb){corner, {corner.x + CHUNK, corner.y + CHUNK}});
            OutlineChunk *chunk = &outline->chunks[y * outline->columns + x];
            if (box.min.x < box.max.x && box.min.y < box.max.y &&
                chunk->pieces.count < MAX_CHUNK_PIECES)
                LIST_PUSH(&chunk->pieces,
                          (WallPiece){box, vec2_sub(wall.max, wall.min), is_off_grid(level, box)});
        }
}

static bool solid_at(const WallOutline *outline, Vec2 point) {
    return outline_overlaps(outline, aabb_grown(aabb_of_point(point), PROBE / 4));
}

static EdgeEnd end_at(const WallOutline *outline, const WallEdge *edge, float beyond) {
    if (solid_at(outline, edge_position(edge, beyond, PROBE)))
        return END_INNER;
    return solid_at(outline, edge_position(edge, beyond, -PROBE)) ? END_STRAIGHT : END_OUTER;
}

// Finds the first stretch of the edge that is hidden by a wall directly in front of it.
static bool first_cover(const WallOutline *outline, const WallEdge *edge, float *from, float *to) {
    const Aabb before = edge_strip(edge, edge->from + PROBE / 4, edge->to, PROBE / 2, PROBE);
    const bool horizontal = edge_is_horizontal(edge);
    const OutlineChunk *chunk;
    *from = *to = edge->to;
    for (ChunkIterator chunks = outline_chunks(outline, before); (chunk = chunks_next(&chunks));)
        for (int i = 0; i < chunk->pieces.count && edge->from < *from; i++) {
            const Aabb box = chunk->pieces.items[i].box;
            if (boxes_overlap(box, before) && (horizontal ? box.min.x : box.min.y) < *from) {
                *from = horizontal ? box.min.x : box.min.y;
                *to = horizontal ? box.max.x : box.max.y;
            }
        }
    return *from < edge->to;
}

static void add_open_stretches(const WallOutline *outline, OutlineChunk *chunk, WallEdge rest) {
    for (bool covered = true; covered && rest.to - rest.from > PROBE;) {
        WallEdge open = rest;
        float cover_end;
        covered = first_cover(outline, &rest, &open.to, &cover_end);
        rest.from = cover_end;
        if (open.to - open.from > PROBE) {
            open.ends[0] = end_at(outline, &open, open.from - PROBE);
            open.ends[1] = end_at(outline, &open, open.to + PROBE);
            LIST_PUSH(&chunk->edges, open);
        }
    }
}

static void trace_chunk(const WallOutline *outline, OutlineChunk *chunk, Aabb map) {
    for (int i = 0; i < chunk->pieces.count; i++) {
        const Aabb box = chunk->pieces.items[i].box;
        const WallEdge sides[SIDE_COUNT] = {
            {.side = SIDE_NORTH, .line = box.min.y, .from = box.min.x, .to = box.max.x},
            {.side = SIDE_EAST, .line = box.max.x, .from = box.min.y, .to = box.max.y},
            {.side = SIDE_SOUTH, .line = box.max.y, .from = box.min.x, .to = box.max.x},
            {.side = SIDE_WEST, .line = box.min.x, .from = box.min.y, .to = box.max.y}};
        for (int side = 0; side < SIDE_COUNT; side++) {
            WallEdge edge = sides[side];
            edge.size = chunk->pieces.items[i].size;
            if (boxes_overlap(edge_strip(&edge, edge.from, edge.to, 0, PROBE), map))
                add_open_stretches(outline, chunk, edge);
        }
    }
}

WallOutline outline_build(const Level *level) {
    const Aabb map = level_bounds(level);
    WallOutline outline = {NULL, floor_int(map.max.x / CHUNK) + 3,
                           floor_int(map.max.y / CHUNK) + 3};
    outline.chunks = NEW_ARRAY(OutlineChunk, outline.columns * outline.rows);
    for (int i = 0; i < level->walls.count; i++)
        add_wall(&outline, level, shape_bounds(&level->walls.items[i]));
    for (int i = 0; i < outline.columns * outline.rows; i++)
        trace_chunk(&outline, &outline.chunks[i], map);
    return outline;
}

void outline_free(WallOutline *outline) {
    for (int i = 0; i < outline->columns * outline->rows; i++) {
        free(outline->chunks[i].pieces.items);
        free(outline->chunks[i].edges.items);
    }
    free(outline->chunks);
    *outline = (WallOutline){0};
}
