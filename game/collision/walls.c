#include "collision/walls.h"

#include <string.h>

#include "base/memory.h"
#include "collision/axis.h"
#include "collision/cells.h"
#include "collision/wall_search.h"

// The fixed walls are indexed once. The few that move have a second grid, which is built anew after
// each of their moves, and every search reads both.
struct Walls {
    Grid *grid;
    uint32_t *layers;
    Grid *moving; // or NULL
    Shape *moving_shapes;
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

void walls_create_moving(Walls *walls, int count) {
    uint32_t *layers = NEW_ARRAY(uint32_t, walls->grid->count + count);
    memcpy(layers, walls->layers, (size_t)walls->grid->count * sizeof *layers);
    free(walls->layers);
    walls->layers = layers;
    walls->moving = grid_create(count);
    walls->moving_shapes = NEW_ARRAY(Shape, count);
}

void walls_place_moving(Walls *walls, const Wall *moving) {
    for (int i = 0; i < walls->moving->capacity; i++) {
        walls->moving_shapes[i] = moving[i].shape;
        walls->layers[walls->grid->count + i] = moving[i].layers;
    }
    grid_build(walls->moving, walls->moving_shapes, walls->moving->capacity, 0);
}

void walls_free(Walls *walls) {
    if (!walls)
        return;
    grid_free(walls->grid);
    grid_free(walls->moving);
    free(walls->moving_shapes);
    free(walls->layers);
    free(walls);
}

const Grid *walls_grid(const Walls *walls) {
    return walls->grid;
}

const Shape *wall_shape(const WallFilter *filter, int index) {
    const Grid *fixed = filter->walls->grid;
    return index < fixed->count ? &fixed->shapes[index]
                                : &filter->walls->moving_shapes[index - fixed->count];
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

static inline bool may_meet_moving(const Walls *walls, Box box) {
    return walls->moving && boxes_overlap(walls->moving->bounds, box);
}

bool walls_near(const Walls *walls, const Shape *shape, Vec2 motion) {
    const Box box = path_box(shape->center, shape->half, motion);
    return may_hold_walls(walls->grid, grid_cells_for(walls->grid, box)) ||
           may_meet_moving(walls, box);
}

// Both searches keep only their best wall, so it does no harm to meet one in several cells. `first`
// is the index of the grid's first wall.

static inline void deepen(const WallFilter *filter, const Grid *grid, int first, const Shape *shape,
                          WallContact *deepest) {
    const Box box = box_of_shape(shape);
    const CellRange range = grid_cells_for(grid, box);
    if (!may_hold_walls(grid, range))
        return;
    for (int row = range.top; row <= range.bottom; row++)
        for (Span span = grid_span(grid, row, range.left, range.right); span.begin < span.end;) {
            const int target = entry_target(grid->entries[span.begin++]), wall = first + target;
            Contact contact;
            if (boxes_overlap(grid->boxes[target], box) && wall_counts(filter, wall) &&
                shape_collide(shape, &grid->shapes[target], &contact) &&
                contact.depth > deepest->contact.depth)
                *deepest = (WallContact){wall, contact};
        }
}

WallContact walls_deepest(const WallFilter *filter, const Shape *shape) {
    const Walls *walls = filter->walls;
    WallContact deepest = {.wall = NO_WALL, .contact.depth = WALL_TOLERANCE};
    deepen(filter, walls->grid, 0, shape, &deepest);
    if (may_meet_moving(walls, box_of_shape(shape)))
        deepen(filter, walls->moving, walls->grid->count, shape, &deepest);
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

static inline void search_area(PathSearch *search, const Grid *grid, int first, Box box) {
    const CellRange range = grid_cells_for(grid, box);
    if (!may_hold_walls(grid, range))
        return;
    for (int row = range.top; row <= range.bottom; row++)
        for (Span span = grid_span(grid, row, range.left, range.right); span.begin < span.end;) {
            const int target = entry_target(grid->entries[span.begin++]), wall = first + target;
            Hit hit;
            if (!boxes_overlap(grid->boxes[target], box) || wall == search->wall ||
                !wall_counts(search->filter, wall) ||
                !search->test(search->shape, search->motion, &grid->shapes[target], &hit))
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
        const Box box = path_box(start, shape->half, vec2_scale(motion, share));
        search_area(&search, grid, 0, box);
        if (may_meet_moving(filter->walls, box))
            search_area(&search, filter->walls->moving, grid->count, box);
    }
    if (hit && search.wall != NO_WALL)
        *hit = search.hit;
    return search.wall;
}

int walls_raycast(const WallFilter *filter, Vec2 from, Vec2 to, Hit *hit) {
    const Shape point = shape_rect(from, vec2(0, 0));
    return walls_first(filter, &point, vec2_sub(to, from), shape_sweep, hit);
}
