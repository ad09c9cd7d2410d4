// This module traces the outline of the union of a level's walls, so that map walls and thin `wall`
// objects are drawn as one shape. The outline is stored in square chunks, so that only those in
// view are drawn.
#pragma once

#include "level/level.h"

typedef enum { SIDE_NORTH, SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_COUNT } WallSide;

typedef enum {
    END_STRAIGHT, // another edge continues it
    END_OUTER,    // a convex corner
    END_INNER,    // a concave corner
} EdgeEnd;

// A stretch of wall that faces the floor. It runs along x when it faces north or south, else y.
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
    bool off_grid; // it covers part of a tile that is not a map wall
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
} CellRect;

// The cells that the area touches, in a grid of `cell`-sized squares with a corner at the origin.
CellRect cell_rect_of(Aabb area, float cell);

// Iterates over the chunks that an area touches. chunks_next returns NULL after the last.
typedef struct {
    const WallOutline *outline;
    CellRect cells;
    int x, y;
} ChunkIterator;

ChunkIterator outline_chunks(const WallOutline *outline, Aabb area);
const OutlineChunk *chunks_next(ChunkIterator *chunks);

bool outline_overlaps(const WallOutline *outline, Aabb area); // touching does not count

// The edge that faces along `normal` and lies within `reach` of the point, or NULL.
const WallEdge *outline_edge_near(const WallOutline *outline, Vec2 point, Vec2 normal, float reach);

static inline bool edge_is_horizontal(const WallEdge *edge) {
    return edge->side == SIDE_NORTH || edge->side == SIDE_SOUTH;
}

Vec2 edge_normal(const WallEdge *edge);

// The point at `along` on the edge's axis, `out` units in front of the wall. A negative `out` is
// inside the wall.
Vec2 edge_position(const WallEdge *edge, float along, float out);
Aabb edge_strip(const WallEdge *edge, float from, float to, float out_a, float out_b);

// Every tile outside the map is solid.
static inline bool tile_is_solid(const Level *level, int x, int y) {
    return x < 0 || y < 0 || x >= level->width || y >= level->height ||
           level->solid[y * level->width + x];
}
