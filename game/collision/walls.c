#include "collision/walls.h"

#include "base/memory.h"
#include "collision/axis.h"
#include "collision/cells.h"
#include "collision/wall_search.h"

struct Walls {
    Grid *grid;
    uint32_t *layers;
};

Walls *walls_create(const Wall *walls, int count, float reach) {
    Walls *made = NEW(Walls);
    Shape *shapes = NEW_ARRAY(Shape, count + 1);
    made->layers = NEW_ARRAY(uint32_t, count + 1);
    for (int i = 0; i < count; i++) {
        shapes[i] = walls[i].shape;
        made->layers[i] = walls[i].layers;
    }
    made->grid = grid_create_fixed(shapes, count, reach);
    free(shapes);
    return made;
}

void walls_free(Walls *walls) {
    if (!walls)
        return;
    grid_free(walls->grid);
    free(walls->layers);
    free(walls);
}

const Grid *walls_grid(const Walls *walls) {
    return walls->grid;
}

const Shape *wall_shape(const WallFilter *filter, int index) {
    return &filter->walls->grid->shapes[index];
}

static bool wall_counts(const WallFilter *filter, int index) {
    return (filter->walls->layers[index] & filter->layers) &&
           !(filter->absent && filter->absent[index]);
}

// Most searches find nothing, and cover at most two by two cells. This shows that without loops,
// whose lengths the branch predictor cannot guess.
static inline bool may_hold_walls(const Grid *grid, CellRange range) {
    const bool *top = grid->occupied + range.top * grid->layout.columns;
    const bool *bottom = grid->occupied + range.bottom * grid->layout.columns;
    const bool large = max_int(range.right - range.left, range.bottom - range.top) > 1;
    return large | top[range.left] | top[range.right] | bottom[range.left] | bottom[range.right];
}

static inline Box path_box(Vec2 start, Vec2 half, Vec2 motion) {
    return box_union(box_around(start, half), box_around(vec2_add(start, motion), half));
}

bool walls_near(const Walls *walls, const Shape *shape, Vec2 motion) {
    const Box box = path_box(shape->center, shape->half, motion);
    return may_hold_walls(walls->grid, grid_cells_for(walls->grid, box));
}

// Both searches keep only their best wall, so it does no harm to meet one in several cells.

WallContact walls_deepest(const WallFilter *filter, const Shape *shape) {
    const Grid *grid = filter->walls->grid;
    const Box box = box_of_shape(shape);
    const CellRange range = grid_cells_for(grid, box);
    WallContact deepest = {.wall = NO_WALL, .contact.depth = WALL_TOLERANCE};
    if (!may_hold_walls(grid, range))
        return deepest;
    for (int row = range.top; row <= range.bottom; row++)
        for (Span span = grid_span(grid, row, range.left, range.right); span.begin < span.end;) {
            const int wall = entry_target(grid->entries[span.begin++]);
            Contact contact;
            if (boxes_overlap(grid->boxes[wall], box) && wall_counts(filter, wall) &&
                shape_collide(shape, &grid->shapes[wall], &contact) &&
                contact.depth > deepest.contact.depth)
                deepest = (WallContact){wall, contact};
        }
    return deepest;
}

bool walls_overlap(const WallFilter *filter, const Shape *shape) {
    return walls_deepest(filter, shape).wall != NO_WALL;
}

typedef struct {
    const WallFilter *filter;
    const Shape *shape;
    Vec2 motion;
    WallTest *test;
    int wall;
    Hit hit;
} PathSearch;

static void search_area(PathSearch *search, Box box) {
    const Grid *grid = search->filter->walls->grid;
    const CellRange range = grid_cells_for(grid, box);
    if (!may_hold_walls(grid, range))
        return;
    for (int row = range.top; row <= range.bottom; row++)
        for (Span span = grid_span(grid, row, range.left, range.right); span.begin < span.end;) {
            const int wall = entry_target(grid->entries[span.begin++]);
            Hit hit;
            if (!boxes_overlap(grid->boxes[wall], box) || wall == search->wall ||
                !wall_counts(search->filter, wall) ||
                !search->test(search->shape, search->motion, &grid->shapes[wall], &hit))
                continue;
            if (hit.t < search->hit.t || (hit.t == search->hit.t && wall < search->wall)) {
                search->wall = wall;
                search->hit = hit;
            }
        }
}

// Walks the path in stretches of about two cells, and stops at the first that holds a hit.
int walls_first(const WallFilter *filter, const Shape *shape, Vec2 motion, WallTest *test,
                Hit *hit) {
    const Grid *grid = filter->walls->grid;
    const float cells = max_float(fabsf(motion.x), fabsf(motion.y)) * grid->cells_per_unit;
    const float most_stretches = (float)(grid->layout.columns + grid->layout.rows);
    const int stretches = 1 + (int)clamp_float(cells / 2, 0, most_stretches);
    const float share = 1 / (float)stretches;

    PathSearch search = {filter, shape, motion, test, NO_WALL, {.t = INFINITY}};
    for (int i = 0; i < stretches && search.hit.t >= (float)i * share; i++) {
        const Vec2 start = vec2_add_scaled(shape->center, motion, (float)i * share);
        search_area(&search, path_box(start, shape->half, vec2_scale(motion, share)));
    }
    if (hit && search.wall != NO_WALL)
        *hit = search.hit;
    return search.wall;
}

int walls_raycast(const WallFilter *filter, Vec2 from, Vec2 to, Hit *hit) {
    const Shape point = shape_rect(from, vec2(0, 0));
    return walls_first(filter, &point, vec2_sub(to, from), shape_sweep, hit);
}
