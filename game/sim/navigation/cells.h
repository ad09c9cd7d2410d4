// The pieces of a navigation mesh. A cell is a convex polygon in which a body's centre is free to
// be anywhere, and a portal is a stretch of its edge that leads into another cell.
#pragma once

#include "base/memory.h"
#include "collision/shape.h"

enum { NO_CELL = -1 };

// Each edge lies on a numbered cut, and the cells across it have that number negated. The borders
// of a sector have these numbers.
enum { CUT_RIGHT_BORDER = 1, CUT_BOTTOM_BORDER, CUT_FIRST_INNER };

// Corners go clockwise on screen.
typedef struct {
    Vec2 at;
    int cut; // of the edge from here to the next corner
} Corner;

typedef struct {
    Vec2 left, right; // as seen on the way out
    int to;
} Portal;

typedef struct {
    Aabb bounds;
    int first_corner, corner_count;
    int first_portal, portal_count;
    int sector;
    float thickness; // its least width
} Cell;

// The lists never grow. What does not fit is left out, and sets `overflowed`.
typedef struct {
    LIST(Cell) cells;
    LIST(Corner) corners;
    LIST(Portal) portals;
    bool overflowed;
} CellPool;

CellPool cell_pool_create(int capacity);
void cell_pool_free(CellPool *pool);
void cell_pool_clear(CellPool *pool);

// Adds a cell without portals. The corners are counted from `origin`.
void cell_add(CellPool *pool, const Corner *corners, int count, Vec2 origin, int sector);

// Adds a portal to the newest ones of `from`, if the cells share a stretch of edge. With `only_cut`
// other than 0, no other edge of `from` is tried.
void cell_join(CellPool *pool, int from, int to, int only_cut);

bool cell_contains(const CellPool *pool, const Cell *cell, Vec2 point);
bool cell_overlaps(const CellPool *pool, const Cell *cell, Aabb box);
Vec2 cell_nearest_point(const CellPool *pool, const Cell *cell, Vec2 point);

// Shares of a line's length. The line misses when it leaves before it enters.
typedef struct {
    float enter, leave;
} Stretch;

Stretch cell_clip_line(const CellPool *pool, const Cell *cell, Vec2 from, Vec2 motion);

#define NARROW_WIDTH 8.0f // a body has to slow down for a gap with less to spare

static inline bool portal_is_narrow(const Portal *portal) {
    return vec2_length_squared(vec2_sub(portal->right, portal->left)) < NARROW_WIDTH * NARROW_WIDTH;
}

// True when a step of this length within the cell must go along it rather than across.
static inline bool cell_is_lengthwise(const Cell *cell, float step) {
    return step > 1.5f * cell->thickness;
}

static inline Vec2 segment_nearest_point(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 along = vec2_sub(to, from);
    const float share = vec2_dot(vec2_sub(point, from), along) / vec2_length_squared(along);
    return vec2_add_scaled(from, along, clamp_float(share, 0, 1));
}
