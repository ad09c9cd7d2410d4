#include "collision/pass.h"

#include "collision/cells.h"

typedef struct {
    const Grid *grid;
    Pairs *pairs;
    SweptPairs *swept;
    PassStats stats;
} Pass;

static void probe(Pass *pass, int a, const Shape *shape, Vec2 motion, int lowest) {
    const Grid *grid = pass->grid;
    const Aabb area = shape_swept_bounds(shape, motion);
    const ProbeBox box = probe_box(area);
    const CellRange range = grid_cells_for(grid, area);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            for (Span span = grid_span(grid, row, column, column); span.begin < span.end;) {
                const int32_t b = *span.begin++;
                if (b < lowest || !is_first_shared_cell(range, grid->ranges[b], column, row))
                    continue;
                pass->stats.candidates++;
                if (!boxes_overlap(&grid->boxes[b], &box))
                    continue;
                pass->stats.table_calls++;
                Contact contact;
                Hit hit;
                if (pass->pairs) {
                    if (pass->pairs->count == pass->pairs->capacity)
                        return;
                    if (!shape_collide(shape, &grid->shapes[b], &contact))
                        continue;
                    pass->pairs->items[pass->pairs->count++] = (Pair){a, b, contact};
                } else {
                    if (pass->swept->count == pass->swept->capacity)
                        return;
                    if (!shape_sweep(shape, motion, &grid->shapes[b], &hit))
                        continue;
                    pass->swept->items[pass->swept->count++] = (SweptPair){a, b, hit};
                }
                pass->stats.hits++;
            }
}

PassStats pass_circles(const Circles *circles, const Grid *targets, Pairs *pairs) {
    Pass pass = {targets, pairs, NULL, {.possible = (int64_t)circles->count * targets->count}};
    for (int i = 0; i < circles->count && targets->count > 0; i++) {
        const Shape circle = shape_circle(vec2(circles->x[i], circles->y[i]), circles->radius[i]);
        probe(&pass, i, &circle, vec2(0, 0), 0);
    }
    return pass.stats;
}

PassStats pass_swept_circles(const Circles *circles, const Grid *targets, SweptPairs *pairs) {
    Pass pass = {targets, NULL, pairs, {.possible = (int64_t)circles->count * targets->count}};
    for (int i = 0; i < circles->count && targets->count > 0; i++) {
        const Shape circle = shape_circle(vec2(circles->x[i], circles->y[i]), circles->radius[i]);
        probe(&pass, i, &circle, vec2(circles->motion_x[i], circles->motion_y[i]), 0);
    }
    return pass.stats;
}

PassStats pass_shapes(const Shape *shapes, int count, const Grid *targets, Pairs *pairs) {
    Pass pass = {targets, pairs, NULL, {.possible = (int64_t)count * targets->count}};
    for (int i = 0; i < count && targets->count > 0; i++)
        probe(&pass, i, &shapes[i], vec2(0, 0), 0);
    return pass.stats;
}

PassStats pass_within(const Grid *group, Pairs *pairs) {
    Pass pass = {group, pairs, NULL, {.possible = (int64_t)group->count * (group->count - 1) / 2}};
    for (int i = 0; i < group->count; i++)
        probe(&pass, i, &group->shapes[i], vec2(0, 0), i + 1);
    return pass.stats;
}
