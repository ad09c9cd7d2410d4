// Coordinates here are counted from the sector's corner, where floats are much closer together than
// the narrowest cell is wide.
#include "sim/navigation/carve.h"

#define ON_THE_LINE 0.0004f
#define SMALLEST_BLOCK 4.0f     // one this small that still has too many zones counts as solid
#define SLANT_PREFERENCE 0.001f // slanted cuts come last, so that they stay short

enum { MAX_CORNERS = 48 };

typedef struct {
    Corner corners[MAX_CORNERS];
    int count;
} Piece;

typedef struct {
    Carver *carver;
    CellPool *pool;
    OutlineStyle style;
    Vec2 origin;
    int sector;
    int next_cut;
} Carving;

static float distance_outside(Line line, Vec2 point) {
    return vec2_dot(line.normal, point) - line.offset;
}

// How far a piece reaches to each side of a line.
typedef struct {
    float inside, outside;
} Spread;

static Spread spread_across(const Piece *piece, Line line) {
    Spread spread = {0, 0};
    for (int i = 0; i < piece->count; i++) {
        const float distance = distance_outside(line, piece->corners[i].at);
        spread.inside = max_float(spread.inside, -distance);
        spread.outside = max_float(spread.outside, distance);
    }
    return spread;
}

// Keeps what is inside the line. The new edge gets the number `cut`.
static void clip(Piece *kept, const Piece *piece, Line line, int cut) {
    kept->count = 0;
    for (int i = 0; i < piece->count && kept->count + 2 <= MAX_CORNERS; i++) {
        const Corner from = piece->corners[i];
        const Vec2 to = piece->corners[(i + 1) % piece->count].at;
        const float here = distance_outside(line, from.at), there = distance_outside(line, to);
        const bool leaves = there > ON_THE_LINE;
        if (here <= ON_THE_LINE)
            kept->corners[kept->count++] =
                (Corner){from.at, leaves && here >= -ON_THE_LINE ? cut : from.cut};
        if (leaves ? here < -ON_THE_LINE : here > ON_THE_LINE && there < -ON_THE_LINE) {
            Vec2 at = vec2_lerp(from.at, to, here / (here - there));
            at = vec2_add_scaled(at, line.normal, -distance_outside(line, at));
            kept->corners[kept->count++] = (Corner){at, leaves ? cut : from.cut};
        }
    }
}

static void split(Carving *carving, const Piece *piece, Line line, Piece halves[2]) {
    const int cut = carving->next_cut++;
    clip(&halves[0], piece, line, cut);
    clip(&halves[1], piece, (Line){vec2_negate(line.normal), -line.offset}, -cut);
}

// A cut is better the thicker its thinner half is.
typedef struct {
    Line line;
    float merit;
} Cut;

// The best cut along a side of the outline. Its merit is 0 when the outline covers the piece, and
// below 0 when it misses it.
static Cut best_cut(const Piece *piece, const Outline *outline) {
    Cut best = {.merit = 0};
    for (int i = 0; i < outline->side_count; i++) {
        const Spread spread = spread_across(piece, outline->sides[i]);
        if (spread.inside <= ON_THE_LINE)
            return (Cut){.merit = -1};
        const float merit =
            min_float(spread.inside, spread.outside) * (i < BOX_SIDES ? 1 : SLANT_PREFERENCE);
        if (spread.outside > ON_THE_LINE && merit > best.merit)
            best = (Cut){outline->sides[i], merit};
    }
    return best;
}

// `outlines` has a bit for each that may touch the piece.
static void carve_piece(Carving *carving, const Piece *piece, uint64_t outlines) {
    Cut best = {.merit = 0};
    for (int i = 0; i < MAX_OUTLINES && outlines >> i; i++) {
        if (!(outlines >> i & 1))
            continue;
        const Cut cut = best_cut(piece, &carving->carver->outlines[i]);
        if (cut.merit == 0)
            return;
        if (cut.merit < 0)
            outlines &= ~((uint64_t)1 << i);
        else if (cut.merit > best.merit)
            best = cut;
    }
    if (outlines == 0) {
        cell_add(carving->pool, piece->corners, piece->count, carving->origin, carving->sector);
    } else if (!carving->pool->overflowed) {
        Piece halves[2];
        split(carving, piece, best.line, halves);
        carve_piece(carving, &halves[0], outlines);
        carve_piece(carving, &halves[1], outlines);
    }
}

// Moves the zones that matter in the box to the front, and returns how many, or -1 if one covers
// it.
static int select_zones(Carving *carving, int count, Aabb box) {
    Zone *zones = carving->carver->zones;
    int selected = 0;
    for (int i = 0; i < count; i++) {
        const Zone zone = zones[i];
        if (!outline_may_touch(&zone, box, carving->style))
            continue;
        if (zone_covers(&zone, box))
            return -1;
        zones[i] = zones[selected];
        zones[selected++] = zone;
    }
    return selected;
}

// A block is a piece that is still a rect. It is halved until its zones are few enough to outline.
static void carve_block(Carving *carving, const Piece *block, int zone_count) {
    Aabb box = aabb_of_point(block->corners[0].at);
    for (int i = 1; i < block->count; i++)
        box = aabb_union(box, aabb_of_point(block->corners[i].at));
    const Vec2 size = vec2_sub(box.max, box.min);
    const int count = select_zones(carving, zone_count, box);
    if (count < 0 || carving->pool->overflowed)
        return;
    if (count <= MAX_OUTLINES) {
        outlines_make(carving->carver->outlines, carving->carver->zones, count, carving->style);
        carve_piece(carving, block, count == 0 ? 0 : UINT64_MAX >> (MAX_OUTLINES - count));
    } else if (max_float(size.x, size.y) > SMALLEST_BLOCK) {
        const Vec2 axis = size.x > size.y ? vec2(1, 0) : vec2(0, 1);
        Piece halves[2];
        split(carving, block, (Line){axis, vec2_dot(axis, vec2_lerp(box.min, box.max, 0.5f))},
              halves);
        carve_block(carving, &halves[0], count);
        carve_block(carving, &halves[1], count);
    }
}

void carve_sector(Carver *carver, CellPool *pool, int sector, Aabb bounds, OutlineStyle style) {
    Carving carving = {carver, pool, style, bounds.min, sector, CUT_FIRST_INNER};
    for (int i = 0; i < carver->zone_count; i++) {
        Aabb *core = &carver->zones[i].core;
        *core = (Aabb){vec2_sub(core->min, bounds.min), vec2_sub(core->max, bounds.min)};
    }
    const Vec2 size = vec2_sub(bounds.max, bounds.min);
    const Piece whole = {{{{0, 0}, -CUT_BOTTOM_BORDER},
                          {{size.x, 0}, CUT_RIGHT_BORDER},
                          {size, CUT_BOTTOM_BORDER},
                          {{0, size.y}, -CUT_RIGHT_BORDER}},
                         BOX_SIDES};
    carve_block(&carving, &whole, carver->zone_count);
}
