// A pass is a pipeline of short loops over a batch of probes, the shapes of the first group:
//
//     locate   the occupied cells that each probe must visit      here, and locate.c for circles
//     gather   one candidate for each target in those cells       batch.c
//     filter   the candidates whose boxes overlap                 batch.c
//     decide   the contact, by the table                          decide.c
//
// Whether a probe hits is a coin toss to the branch predictor, and a wrong guess costs more than
// the test. So the loops write each item down regardless, and only count it if it is wanted.
#include "collision/pass.h"

#include "collision/batch.h"
#include "collision/locate.h"

// Leaves the big arrays as they are: clearing them would cost more than a small pass does.
static void batch_begin(Batch *batch, Job job, int64_t possible) {
    batch->job = job;
    batch->stats = (PassStats){.possible = possible};
    batch->done = possible == 0;
}

static inline void set_probe(Batch *batch, int probe, int index, Shape shape, Box box) {
    batch->indices[probe] = index;
    batch->shapes[probe] = shape;
    batch->boxes[probe] = box;
}

// This and the visiting functions take the end of the batch's visits, and return the new one.
static inline Visit *make_room(Batch *batch, Visit *end) {
    return end <= batch->visits + BATCH_SIZE ? end : batch_run(batch, end);
}

// Always writes the visit, and counts it only if it is wanted and the cell is not empty.
static inline Visit *add_visit(Visit *end, int probe, uint32_t flags, Span cell, bool wanted) {
    *end = visit_of(probe, flags, cell);
    return end + (wanted & (cell.begin < cell.end));
}

// For a probe of any size. Takes two by two cells at a time, which is all that most probes need.
static Visit *visit_area(Batch *batch, Visit *end, int probe) {
    const Grid *grid = batch->job.grid;
    const CellRange range = grid_cells_for(grid, batch->boxes[probe]);
    for (int top = range.top; top <= range.bottom; top += 2)
        for (int left = range.left; left <= range.right; left += 2) {
            const bool wide = left < range.right, tall = top < range.bottom;
            const int upper = top * grid->layout.columns + left;
            const int lower = upper + tall * grid->layout.columns;
            const uint32_t flags = cell_flags(range, left, top);
            end = add_visit(end, probe, flags, grid_cell(grid, upper), true);
            end = add_visit(end, probe, flags & FIRST_ROW, grid_cell(grid, upper + wide), wide);
            end = add_visit(end, probe, flags & FIRST_COLUMN, grid_cell(grid, lower), tall);
            end = add_visit(end, probe, 0, grid_cell(grid, lower + wide), wide & tall);
            end = make_room(batch, end);
        }
    return end;
}

static Circles circles_from(const Circles *all, int first, int count) {
    Circles part = {all->x + first, all->y + first, all->radius + first, .count = count};
    if (all->motion_x) {
        part.motion_x = all->motion_x + first;
        part.motion_y = all->motion_y + first;
    }
    return part;
}

// Runs one batch of the busy circles, from the one at `start` in that list. `first` is the index in
// the whole group of the first circle of `part`.
static void run_circles(Batch *batch, const Circles part, int first, const Located *located,
                        int start) {
    const Grid grid = *batch->job.grid;
    const int count = min_int(located->busy_count - start, BATCH_SIZE);
    const int32_t *busy = located->busy + start;
    Visit *end = batch->visits;
    for (int probe = 0; probe < count; probe++) {
        const int at = busy[probe], cell = located->cells[at];
        const Vec2 center = {part.x[at], part.y[at]};
        const float radius = part.radius[at];
        Box box = box_around(center, vec2(radius, radius));
        if (part.motion_x)
            box = box_swept(box, vec2(part.motion_x[at], part.motion_y[at]));
        set_probe(batch, probe, first + at, shape_circle(center, radius), box);
        if (cell == MANY_CELLS) {
            end = visit_area(batch, end, probe);
        } else {
            *end = visit_of(probe, FIRST_CELL, grid_cell(&grid, cell));
            end = make_room(batch, end + 1);
        }
    }
    batch_run(batch, end);
}

static PassStats pass_any_circles(const Circles *circles, Job job) {
    Batch batch;
    Located located;
    batch_begin(&batch, job, (int64_t)circles->count * job.grid->count);
    for (int first = 0; first < circles->count && !batch.done; first += LOCATE_SIZE) {
        const Circles part =
            circles_from(circles, first, min_int(circles->count - first, LOCATE_SIZE));
        locate_circles(job.grid, &part, &located);
        for (int i = 0; i < located.busy_count && !batch.done; i += BATCH_SIZE)
            run_circles(&batch, part, first, &located, i);
    }
    return batch.stats;
}

PassStats pass_circles(const Circles *circles, const Grid *targets, Pairs *pairs) {
    const Circles still = {circles->x, circles->y, circles->radius, .count = circles->count};
    return pass_any_circles(&still, (Job){targets, decide_contacts, .pairs = pairs});
}

PassStats pass_swept_circles(const Circles *circles, const Grid *targets, SweptPairs *pairs) {
    return pass_any_circles(circles, (Job){targets, decide_sweeps, .swept_pairs = pairs,
                                           circles->motion_x, circles->motion_y});
}

PassStats pass_shapes(const Shape *shapes, int count, const Grid *targets, Pairs *pairs) {
    Batch batch;
    batch_begin(&batch, (Job){targets, decide_contacts, .pairs = pairs},
                (int64_t)count * targets->count);
    for (int i = 0; i < count && !batch.done;) {
        Visit *end = batch.visits;
        for (int probe = 0; probe < BATCH_SIZE && i < count && !batch.done; i++) {
            const Box box = box_of_shape(&shapes[i]);
            if (!boxes_overlap(targets->bounds, box))
                continue;
            set_probe(&batch, probe, i, shapes[i], box);
            end = visit_area(&batch, end, probe++);
        }
        batch_run(&batch, end);
    }
    return batch.stats;
}

// Lists, from `*next` on, a batch of the listings that have higher targets in their cell. Returns
// how many.
static int find_crowded(const Listings listings, int *next, int32_t *crowded) {
    int count = 0, i = *next;
    for (; i < listings.count && count < BATCH_SIZE; i++) {
        crowded[count] = i;
        count += listings.higher[i] > 0;
    }
    *next = i;
    return count;
}

// The build has already located every shape. Each visits the higher ones in each of its cells.
PassStats pass_within(const Grid *group, Pairs *pairs) {
    const Listings listings = group->listings;
    Batch batch;
    batch_begin(&batch, (Job){group, decide_contacts, .pairs = pairs},
                (int64_t)group->count * (group->count - 1) / 2);
    for (int next = 0; next < listings.count && !batch.done;) {
        int32_t crowded[BATCH_SIZE];
        const int count = find_crowded(listings, &next, crowded);
        for (int probe = 0; probe < count; probe++) {
            const int at = crowded[probe], index = entry_target(listings.entries[at]);
            Span higher = grid_cell(group, listings.cells[at]);
            higher.begin = higher.end - listings.higher[at];
            set_probe(&batch, probe, index, group->shapes[index],
                      box_of_shape(&group->shapes[index]));
            batch.visits[probe] = visit_of(probe, listings.entries[at] & FIRST_CELL, higher);
        }
        batch_run(&batch, batch.visits + count);
    }
    return batch.stats;
}
