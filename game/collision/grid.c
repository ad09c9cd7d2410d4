#include "collision/grid.h"

#include <string.h>

#include "base/memory.h"
#include "collision/cells.h"

#define MIN_CELL_SIZE 32.0f

// Cells go no farther each way, so that 16 bits can count them. Outliers share the edge cells.
#define WORLD_LIMIT 5e5f

// A build takes time in proportion to its cells, so a small group gets few of them.
enum { CELLS_PER_SHAPE = 16, FIXED_GRID_MIN_CELLS = 1 << 15 };

// Cells grow until the entries fit. In the end there are three by three, so nine a shape always do.
enum { ENTRIES_PER_SHAPE = 12, SPARE_ENTRIES = 512 };

// A moving group of no more shapes than this gets a single cell.
enum { FEW_SHAPES = 4 };

// Columns and rows together are at most a quarter of the budget. The ring and rounding up add three
// cells for each of them.
static int cells_with_ring(int budget) {
    return 2 * budget + 16;
}

static Grid *grid_allocate(int max_shapes, int cell_budget, int max_entries) {
    Grid *grid = NEW(Grid);
    grid->capacity = max_shapes;
    grid->shapes = NEW_ARRAY(Shape, max_shapes + 1);
    grid->boxes = NEW_ARRAY(TargetBox, max_shapes + 1);
    grid->ranges = NEW_ARRAY(CellRange, max_shapes + 1);
    grid->starts = NEW_ARRAY(int32_t, cells_with_ring(cell_budget));
    grid->entries = NEW_ARRAY(Entry, max_entries + ENTRY_RUN);
    grid->occupied = NEW_ARRAY(bool, cells_with_ring(cell_budget)) - MANY_CELLS;
    grid->occupied[MANY_CELLS] = true;
    grid->listings = (Listings){NEW_ARRAY(Entry, max_entries + BLOCK_CELLS),
                                NEW_ARRAY(int32_t, max_entries + BLOCK_CELLS),
                                NEW_ARRAY(int32_t, max_entries + 1), .capacity = max_entries};
    grid->layout = (GridLayout){.cell_size = MIN_CELL_SIZE, .columns = 1, .rows = 1};
    return grid;
}

Grid *grid_create(int max_shapes) {
    max_shapes = min_int(max_shapes, GRID_MAX_SHAPES);
    return grid_allocate(max_shapes, CELLS_PER_SHAPE * max_shapes,
                         ENTRIES_PER_SHAPE * max_shapes + SPARE_ENTRIES);
}

void grid_free(Grid *grid) {
    if (!grid)
        return;
    free(grid->shapes);
    free(grid->boxes);
    free(grid->ranges);
    free(grid->starts);
    free(grid->entries);
    free(grid->occupied + MANY_CELLS);
    free(grid->listings.entries);
    free(grid->listings.cells);
    free(grid->listings.higher);
    free(grid);
}

static Vec2 clamp_to_world(Vec2 point) {
    return vec2(clamp_float(point.x, -WORLD_LIMIT, WORLD_LIMIT),
                clamp_float(point.y, -WORLD_LIMIT, WORLD_LIMIT));
}

// Returns the area that the grown shapes cover.
static Aabb copy_shapes(Grid *grid, const Shape *shapes, int count) {
    TargetBox *boxes = grid->boxes;
    Box all = {lanes_all(-INFINITY)};
    memcpy(grid->shapes, shapes, (size_t)count * sizeof *shapes);
    for (int i = 0; i < count; i++) {
        const Box box = box_of_shape(&shapes[i]);
        boxes[i] = target_box(box_grown(box, GRID_SLACK));
        all = box_union(box, all);
    }
    grid->bounds = target_box(box_grown(all, GRID_SLACK));
    const Aabb covered = area_of_box(box_grown(all, grid->reach + 2 * GRID_SLACK));
    const Vec2 corner = clamp_to_world(covered.min), opposite = clamp_to_world(covered.max);
    return aabb_union(aabb_of_point(corner), aabb_of_point(opposite));
}

static void set_layout(Grid *grid, GridLayout layout) {
    grid->layout = layout;
    grid->cells_per_unit = 1 / layout.cell_size;
    grid->last_cell = vec2((float)(layout.columns - 1), (float)(layout.rows - 1));
}

// Takes the smallest cells that the budget allows and whose entries there is room for.
static void use_many_cells(Grid *grid, Aabb area, int budget) {
    const Vec2 size = vec2_sub(area.max, area.min);
    const float by_area = sqrtf(size.x * size.y / (float)budget);
    const float by_length = 4 * (size.x + size.y) / (float)budget;
    float cell_size = max_float(MIN_CELL_SIZE, max_float(by_area, by_length));
    do {
        set_layout(grid, (GridLayout){aabb_grown(area, cell_size).min, cell_size,
                                      .columns = (int)(size.x / cell_size) + 3,
                                      .rows = (int)(size.y / cell_size) + 3});
        cell_size *= 1.5f;
    } while (!grid_fill_cells(grid));
}

static void use_one_cell(Grid *grid, Aabb area) {
    const float side = max_float(area.max.x - area.min.x, area.max.y - area.min.y);
    set_layout(grid,
               (GridLayout){area.min, max_float(side, MIN_CELL_SIZE), .columns = 1, .rows = 1});
    grid_fill_cells(grid);
}

static void build(Grid *grid, const Shape *shapes, int count, float reach, int cell_budget) {
    grid->count = count;
    grid->reach = clamp_float(reach, 0, WORLD_LIMIT);
    if (count == 0)
        use_one_cell(grid, aabb_of_point(vec2(0, 0)));
    else if (cell_budget == 1)
        use_one_cell(grid, copy_shapes(grid, shapes, count));
    else
        use_many_cells(grid, copy_shapes(grid, shapes, count), cell_budget);
}

void grid_build(Grid *grid, const Shape *shapes, int count, float reach) {
    count = min_int(count, grid->capacity);
    build(grid, shapes, count, reach, count <= FEW_SHAPES ? 1 : CELLS_PER_SHAPE * count);
}

Grid *grid_create_fixed(const Shape *shapes, int count, float reach) {
    count = min_int(count, GRID_MAX_SHAPES);
    const int cell_budget = max_int(2 * count, FIXED_GRID_MIN_CELLS);
    Grid *grid = grid_allocate(count, cell_budget, 8 * cell_budget);
    build(grid, shapes, count, reach, cell_budget);
    return grid;
}
