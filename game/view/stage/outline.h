// The outline of all of a level's walls taken together, so that map walls and thin `wall` objects
// are drawn as one joined shape. It is kept in square chunks, for drawing only what is in view.
#pragma once

#include "level/level.h"

typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT } WallSide;

typedef enum {
    END_STRAIGHT, // another edge carries on
    END_OUTER,    // the wall turns away
    END_INNER,    // it meets a wall across it
} EdgeEnd;

// A stretch of wall with floor before it. It runs along x when it faces north or south, else y.
typedef struct {
    WallSide side;
    float line;     // its other coordinate
    float from, to; // from < to
    EdgeEnd ends[2];
    Vec2 size; // of the wall that it belongs to
} WallEdge;

typedef struct {
    Aabb box; // cut to the chunk
    Vec2 size;
    bool off_grid; // it does not just cover whole tiles of the map's walls
} WallPiece;

typedef struct {
    LIST(WallPiece) pieces;
    LIST(WallEdge) edges;
} OutlineChunk;

typedef struct {
    OutlineChunk *chunks;
    int columns, rows;
} WallOutline;

WallOutline outline_build(const Level *level);
void outline_free(WallOutline *outline);

// Columns or rows from the first to the last, both included.
typedef struct {
    int left, top, right, bottom;
} Span;

// The cells of a lattice through the origin that the area touches.
Span span_of(Aabb area, float cell);

// The chunks that the area touches, one by one: `for (walk = ...; (chunk = chunks_next(&walk));)`.
typedef struct {
    const WallOutline *outline;
    Span cells;
    int x, y;
} ChunkIterator;

ChunkIterator outline_chunks(const WallOutline *outline, Aabb area);
const OutlineChunk *chunks_next(ChunkIterator *chunks);

bool outline_overlaps(const WallOutline *outline, Aabb area); // more than a touch

// The edge that faces along `normal` and lies within `reach` of the point, or NULL.
const WallEdge *outline_edge_near(const WallOutline *outline, Vec2 point, Vec2 normal, float reach);

static inline bool edge_is_horizontal(const WallEdge *edge) {
    return edge->side == SIDE_NORTH || edge->side == SIDE_SOUTH;
}

Vec2 edge_normal(const WallEdge *edge);

// The point `along` the edge's axis that lies `out` before the wall; negative is inside it.
Vec2 edge_position(const WallEdge *edge, float along, float out);
Aabb edge_strip(const WallEdge *edge, float from, float to, float out_a, float out_b);

// Beyond the map all is solid.
static inline bool tile_is_solid(const Level *level, int x, int y) {
    return x < 0 || y < 0 || x >= level->width || y >= level->height ||
           level->solid[y * level->width + x];
}
