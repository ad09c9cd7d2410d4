// A pass is a pipeline of short loops over a batch of probes, the shapes of the first group:
//
//     locate   each probe's cell, and drop the probes in empty cells
//     gather   one candidate for each target in that cell
//     filter   the candidates whose boxes overlap
//     decide   the contact, by the table
//
// Whether a probe hits is a coin toss to the branch predictor, and a wrong guess costs more than
// the test. So the loops write each item down regardless, and only count it if it is wanted.
#include "collision/pass.h"

#include <string.h>

#include "collision/locate.h"

// Sized to stay in the first-level cache.
enum { PROBE_BITS = 8, BATCH_SIZE = 1 << PROBE_BITS, MAX_CANDIDATES = 2048 };

// A target's index in the grid, above a probe's index in the batch.
typedef uint32_t Candidate;

static inline Candidate candidate_of(int32_t target, int probe) {
    return (Candidate)target << PROBE_BITS | (Candidate)probe;
}

static inline int32_t target_of(Candidate candidate) {
    return (int32_t)(candidate >> PROBE_BITS);
}

static inline int probe_of(Candidate candidate) {
    return (int)(candidate % BATCH_SIZE);
}

typedef struct Pass Pass;

// Tests candidates with the contact or sweep table. False once there is no room for more results.
typedef bool Decide(Pass *pass, int count);

typedef struct {
    const Grid *grid;
    Decide *decide;
    const Shape *shapes; // the probes are these,
    Circles circles;     // or these
    Pairs *pairs;
    SweptPairs *swept_pairs;
} Job;

struct Pass {
    Job job;
    PassStats stats;
    bool done;
    int first; // the index in its group of the batch's first probe
    ProbeBox boxes[BATCH_SIZE];
    Candidate candidates[MAX_CANDIDATES + ENTRY_RUN];
};

// Leaves the big arrays as they are: clearing them would cost more than a small pass does.
static void pass_begin(Pass *pass, Job job, int64_t possible) {
    pass->job = job;
    pass->stats = (PassStats){.possible = possible};
    pass->done = possible == 0;
}

static inline Shape circle_at(const Circles *circles, int index) {
    return shape_circle(vec2(circles->x[index], circles->y[index]), circles->radius[index]);
}

static bool decide_contacts(Pass *pass, int count) {
    const Job job = pass->job;
    Pairs pairs = *job.pairs;
    for (int i = 0; i < count && pairs.count < pairs.capacity; i++) {
        Pair *pair = &pairs.items[pairs.count];
        pair->a = pass->first + probe_of(pass->candidates[i]);
        pair->b = target_of(pass->candidates[i]);
        const Shape probe = job.shapes ? job.shapes[pair->a] : circle_at(&job.circles, pair->a);
        pairs.count += shape_collide(&probe, &job.grid->shapes[pair->b], &pair->contact);
    }
    pass->stats.hits += pairs.count - job.pairs->count;
    *job.pairs = pairs;
    return pairs.count < pairs.capacity;
}

static bool decide_sweeps(Pass *pass, int count) {
    const Job job = pass->job;
    SweptPairs pairs = *job.swept_pairs;
    for (int i = 0; i < count && pairs.count < pairs.capacity; i++) {
        SweptPair *pair = &pairs.items[pairs.count];
        pair->a = pass->first + probe_of(pass->candidates[i]);
        pair->b = target_of(pass->candidates[i]);
        const Shape probe = circle_at(&job.circles, pair->a);
        const Vec2 motion = {job.circles.motion_x[pair->a], job.circles.motion_y[pair->a]};
        pairs.count += shape_sweep(&probe, motion, &job.grid->shapes[pair->b], &pair->hit);
    }
    pass->stats.hits += pairs.count - job.swept_pairs->count;
    *job.swept_pairs = pairs;
    return pairs.count < pairs.capacity;
}

// This and the gathering functions take the number of candidates, and return the new one.
static int filter(Pass *pass, int count) {
    const TargetBox *targets = pass->job.grid->boxes;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Candidate candidate = pass->candidates[kept] = pass->candidates[i];
        kept += boxes_overlap(&targets[target_of(candidate)], &pass->boxes[probe_of(candidate)]);
    }
    return kept;
}

static int flush(Pass *pass, int count) {
    if (!pass->done) {
        const int kept = filter(pass, count);
        pass->stats.candidates += count;
        pass->stats.table_calls += kept;
        pass->done = !pass->job.decide(pass, kept);
    }
    return 0;
}

// Copies whole runs, which are longer than most cells, so the loop nearly always turns once.
static inline int gather_span(Pass *pass, int count, int probe, Span span) {
    do {
        int32_t run[ENTRY_RUN]; // a copy cannot overlap the candidates, so compilers vectorise this
        memcpy(run, span.begin, sizeof run);
        for (int i = 0; i < ENTRY_RUN; i++)
            pass->candidates[count + i] = candidate_of(run[i], probe);
        count += min_int((int)(span.end - span.begin), ENTRY_RUN);
        if (count >= MAX_CANDIDATES)
            count = flush(pass, count);
        span.begin += ENTRY_RUN;
    } while (span.begin < span.end);
    return count;
}

// In a sparse group most shapes are alone in their few cells. Checking the last and highest entry
// of four cells shows that, without loops whose lengths the branch predictor cannot guess.
static bool may_reach(const Grid *grid, CellRange range, int32_t lowest) {
    const uint32_t *top = grid->starts + range.top * grid->layout.columns + 1;
    const uint32_t *bottom = grid->starts + range.bottom * grid->layout.columns + 1;
    const int highest = max_int(
        max_int(grid->entries[top[range.left] - 1], grid->entries[top[range.right] - 1]),
        max_int(grid->entries[bottom[range.left] - 1], grid->entries[bottom[range.right] - 1]));
    const int extent = max_int(range.right - range.left, range.bottom - range.top);
    return extent > 1 || highest >= lowest;
}

// For a probe of any size, whose box is in place. Leaves out the targets below `lowest`.
static int gather_area(Pass *pass, int count, int probe, int32_t lowest) {
    const Grid *grid = pass->job.grid;
    const CellRange range = grid_cells_for(grid, probe_bounds(&pass->boxes[probe]));
    if (!may_reach(grid, range, lowest))
        return count;
    for (int row = range.top; row <= range.bottom && !pass->done; row++)
        for (int column = range.left; column <= range.right; column++) {
            Span span = grid_span(grid, row, column, column);
            while (span.end > span.begin && span.end[-1] >= lowest) {
                const int32_t target = *--span.end;
                pass->candidates[count] = candidate_of(target, probe);
                count += is_first_shared_cell(range, grid->ranges[target], column, row);
                if (count >= MAX_CANDIDATES)
                    count = flush(pass, count);
            }
        }
    return count;
}

static PassStats run_shapes(Job job, int shape_count, int64_t possible) {
    const bool within = job.shapes == job.grid->shapes; // then each pair counts one way round
    Pass pass;
    pass_begin(&pass, job, possible);
    for (pass.first = 0; pass.first < shape_count && !pass.done; pass.first += BATCH_SIZE) {
        int count = 0;
        for (int i = 0; i < min_int(shape_count - pass.first, BATCH_SIZE); i++) {
            pass.boxes[i] = probe_box(shape_bounds(&job.shapes[pass.first + i]));
            count = gather_area(&pass, count, i, within ? pass.first + i + 1 : 0);
        }
        flush(&pass, count);
    }
    return pass.stats;
}

static void run_batch(Pass *pass, int size) {
    const Grid grid = *pass->job.grid;
    int32_t cells[BATCH_SIZE], busy[BATCH_SIZE];
    locate_circles(&grid, &pass->job.circles, pass->first, size, cells, pass->boxes);

    size_t busy_count = 0;
#pragma GCC unroll 4
    for (int i = 0; i < size; i++) {
        busy[busy_count] = i;
        busy_count += grid.starts[cells[i]] < grid.starts[cells[i] + 1];
    }

    int count = 0;
    for (size_t i = 0; i < busy_count && !pass->done; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): all up to the count are set
        const int32_t probe = busy[i], cell = cells[probe];
        count = cell == MANY_CELLS ? gather_area(pass, count, probe, 0)
                                   : gather_span(pass, count, probe, grid_cell(&grid, cell));
    }
    flush(pass, count);
}

static PassStats run_circles(Job job) {
    Pass pass;
    pass_begin(&pass, job, (int64_t)job.circles.count * job.grid->count);
    for (pass.first = 0; pass.first < job.circles.count && !pass.done; pass.first += BATCH_SIZE)
        run_batch(&pass, min_int(job.circles.count - pass.first, BATCH_SIZE));
    return pass.stats;
}

PassStats pass_circles(const Circles *circles, const Grid *targets, Pairs *pairs) {
    const Circles still = {circles->x, circles->y, circles->radius, .count = circles->count};
    return run_circles((Job){targets, decide_contacts, .circles = still, .pairs = pairs});
}

PassStats pass_swept_circles(const Circles *circles, const Grid *targets, SweptPairs *pairs) {
    return run_circles((Job){targets, decide_sweeps, .circles = *circles, .swept_pairs = pairs});
}

PassStats pass_shapes(const Shape *shapes, int count, const Grid *targets, Pairs *pairs) {
    return run_shapes((Job){targets, decide_contacts, .shapes = shapes, .pairs = pairs}, count,
                      (int64_t)count * targets->count);
}

PassStats pass_within(const Grid *group, Pairs *pairs) {
    return run_shapes((Job){group, decide_contacts, .shapes = group->shapes, .pairs = pairs},
                      group->count, (int64_t)group->count * (group->count - 1) / 2);
}
