#include "collision/locate.h"

#include <string.h>

// Along one axis, the boxes around the paths of four circles.
typedef struct {
    Lanes middle, half;
} Extents;

typedef struct {
    Extents x, y;
} Paths;

static inline Extents swept(Extents still, const float *motion) {
    const Lanes halfway = lanes_mul(lanes_load(motion), lanes_all(0.5f));
    return (Extents){lanes_add(still.middle, halfway), lanes_add(still.half, lanes_abs(halfway))};
}

static inline Paths paths_at(const Circles *circles, int at) {
    const Lanes radius = lanes_load(circles->radius + at);
    const Extents x = {lanes_load(circles->x + at), radius},
                  y = {lanes_load(circles->y + at), radius};
    if (!circles->motion_x)
        return (Paths){x, y};
    return (Paths){swept(x, circles->motion_x + at), swept(y, circles->motion_y + at)};
}

static inline IntLanes cells_under(const Grid *grid, Paths paths) {
    const Vec2 origin = grid->layout.origin, last = grid->last_cell;
    const IntLanes column =
        grid_lines(grid, paths.x.middle, lanes_all(origin.x), lanes_all(last.x));
    const IntLanes row = grid_lines(grid, paths.y.middle, lanes_all(origin.y), lanes_all(last.y));
    const LaneTests too_large =
        lanes_above(lanes_max(paths.x.half, paths.y.half), lanes_all(grid->reach));
    _Static_assert(MANY_CELLS == -1, "the line below writes it");
    return lanes_minus_one_where(too_large, lanes_multiply_add(row, grid->layout.columns, column));
}

// This and the next take copies, which their stores cannot change. Both return how many are busy.
static int in_occupied_cells(const Grid grid, const Circles circles, Located *located) {
#pragma GCC unroll 2
    for (int i = 0; i < circles.count; i += LANE_COUNT)
        lanes_store_ints(located->cells + i, cells_under(&grid, paths_at(&circles, i)));
    size_t count = 0;
#pragma GCC unroll 8
    for (int i = 0; i < circles.count; i++) {
        located->busy[count] = i;
        count += grid.occupied[located->cells[i]];
    }
    return (int)count;
}

static inline Lanes gap(Extents path, float center, float half) {
    const Lanes distance = lanes_abs(lanes_sub(path.middle, lanes_all(center)));
    return lanes_sub(distance, lanes_add(path.half, lanes_all(half)));
}

static inline LaneSet paths_near(Paths paths, const Shape *target) {
    const Lanes apart = lanes_max(gap(paths.x, target->center.x, target->half.x),
                                  gap(paths.y, target->center.y, target->half.y));
    return lanes_that_hold(lanes_at_most(apart, lanes_all(GRID_SLACK)));
}

// With a few targets, such as the ships, testing their boxes is quicker than looking up cells.
static int near_few_targets(const Grid grid, const Circles circles, Located *located) {
    memset(located->cells, 0, (size_t)circles.count * sizeof *located->cells);
    int32_t *end = located->busy;
    const Shape first = grid.shapes[0];
    for (int i = 0; i < circles.count; i += LANE_COUNT) {
        const Paths paths = paths_at(&circles, i);
        LaneSet near = paths_near(paths, &first);
        for (int target = 1; target < grid.count; target++)
            near |= paths_near(paths, &grid.shapes[target]);
        if (near)
            end = append_lanes(end, near, i);
    }
    return (int)(end - located->busy);
}

void locate_circles(const Grid *grid, const Circles *circles, Located *located) {
    Circles fours = *circles;
    fours.count -= circles->count % LANE_COUNT;
    located->busy_count = grid->layout.columns == 1 ? near_few_targets(*grid, fours, located)
                                                    : in_occupied_cells(*grid, fours, located);
    // The odd ones at the end go the way of large circles, which is right for any.
    for (int i = fours.count; i < circles->count; i++) {
        located->cells[i] = MANY_CELLS;
        located->busy[located->busy_count++] = i;
    }
}
