// The outline of all of a level's walls taken together, so that map walls and thin `wall` objects
// are drawn as one joined shape. It is kept in square chunks, for drawing only what is in view.
#pragma once

#include "level/level.h"

typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT } Side;

typedef enum {
    END_STRAIGHT, // another edge carries on
    END_OUTER,    // the wall turns away
    END_INNER,    // it meets a wall across it
} EdgeEnd;

// A stretch of wall with floor before it. It runs along x when it faces north or south, else y.
typedef struct {
    Side side;
    float line;     // its other coordinate
    float from, to; // from < to
    EdgeEnd ends[2];
    Vec2 size; // of the wall that it belongs to
} Edge;

typedef struct {
    Aabb box; // cut to the chunk
    Vec2 size;
    bool loose; // it does not just cover whole tiles of the map's walls
} Block;

typedef struct {
    LIST(Block) blocks;
    LIST(Edge) edges;
} Chunk;

typedef struct {
    Chunk *chunks;
    int columns, rows;
} Outline;

Outline outline_build(const Level *level);
void outline_free(Outline *outline);

// Columns or rows from the first to the last, both included.
typedef struct {
    int left, top, right, bottom;
} Span;

// The cells of a lattice through the origin that the area touches.
Span span_of(Aabb area, float cell);

// The chunks that the area touches, one by one: `for (walk = ...; (chunk = walk_next(&walk));)`.
typedef struct {
    const Outline *outline;
    Span span;
    int x, y;
} ChunkWalk;

ChunkWalk outline_walk(const Outline *outline, Aabb area);
const Chunk *walk_next(ChunkWalk *walk);

bool outline_overlaps(const Outline *outline, Aabb area); // more than a touch

// The edge that faces along `normal` and lies within `reach` of the point, or NULL.
const Edge *outline_edge_near(const Outline *outline, Vec2 point, Vec2 normal, float reach);

static inline bool edge_is_level(const Edge *edge) {
    return edge->side == SIDE_NORTH || edge->side == SIDE_SOUTH;
}

Vec2 edge_normal(const Edge *edge);

// The point `along` the edge's axis that lies `out` before the wall; negative is inside it.
Vec2 edge_position(const Edge *edge, float along, float out);
Aabb edge_strip(const Edge *edge, float from, float to, float out_a, float out_b);

// Beyond the map all is solid.
static inline bool tile_is_solid(const Level *level, int x, int y) {
    return x < 0 || y < 0 || x >= level->width || y >= level->height ||
           level->solid[y * level->width + x];
}
