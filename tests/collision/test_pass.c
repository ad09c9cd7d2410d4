#include "base/memory.h"
#include "collision/portable.h"
#include "collision/samples.h"

enum { MAX_PROBES = 600, MAX_TARGETS = 120, ROOM = MAX_PROBES * MAX_TARGETS, SCENES = 60 };

typedef struct {
    float x[MAX_PROBES], y[MAX_PROBES], radius[MAX_PROBES], dx[MAX_PROBES], dy[MAX_PROBES];
    Circles circles;
    Shape probes[MAX_PROBES], targets[MAX_TARGETS];
    int target_count;
    Grid *grid, *portable_grid;
    Pair pairs[2][ROOM];
    SweptPair swept[2][ROOM];
} PassScene;

// Sparse or packed, near the origin or far from it, with shapes of all sizes, and a reach that
// suits only some of the probes.
static PassScene *scene_create(int seed) {
    Rng rng = rng_seeded(seed);
    PassScene *scene = NEW(PassScene);
    const float spread = rng_float(&rng, 20, 700);
    const Vec2 origin = seed % 3 ? vec2(0, 0) : vec2(15000, -15000);
    scene->target_count = rng_int(&rng, 0, seed % 4 ? MAX_TARGETS : 6);
    scene->circles = (Circles){scene->x,  scene->y,  scene->radius,
                               scene->dx, scene->dy, rng_int(&rng, 0, MAX_PROBES)};
    for (int i = 0; i < scene->target_count; i++) {
        const Shape target = moved_by(sample_shape(&rng, spread, i % 20 ? 25 : 400), origin, 1);
        scene->targets[i] = seed % 2 ? target : snapped(target);
    }
    for (int i = 0; i < scene->circles.count; i++) {
        const Shape probe =
            moved_by(sample_shape(&rng, 1.3f * spread, i % 30 ? 8 : 150), origin, 1);
        scene->probes[i] = seed % 2 ? probe : snapped(probe);
        scene->x[i] = scene->probes[i].center.x;
        scene->y[i] = scene->probes[i].center.y;
        scene->radius[i] = scene->probes[i].half.x;
        scene->dx[i] = rng_float(&rng, -15, 15) * (i % 17 ? 1.0f : 30.0f);
        scene->dy[i] = rng_float(&rng, -15, 15);
    }
    if (seed % 5 == 0) {
        scene->grid = grid_create_fixed(scene->targets, scene->target_count, 10);
        scene->portable_grid = portable_grid_create_fixed(scene->targets, scene->target_count, 10);
        return scene;
    }
    const float reach = rng_float(&rng, 0, 20);
    scene->grid = grid_create(MAX_TARGETS);
    grid_build(scene->grid, scene->probes, min_int(scene->circles.count, MAX_TARGETS), 3);
    grid_build(scene->grid, scene->targets, scene->target_count, reach);
    scene->portable_grid = portable_grid_create(MAX_TARGETS);
    portable_grid_build(scene->portable_grid, scene->targets, scene->target_count, reach);
    return scene;
}

static void scene_free(PassScene *scene) {
    grid_free(scene->grid);
    portable_grid_free(scene->portable_grid);
    free(scene);
}

static Shape circle_of(const PassScene *scene, int i) {
    return shape_circle(vec2(scene->x[i], scene->y[i]), scene->radius[i]);
}

// Both kinds of pair begin with `a` and `b`.
static int compare_pairs(const void *left, const void *right) {
    const int32_t *a = left, *b = right;
    return a[0] != b[0] ? a[0] - b[0] : a[1] - b[1];
}

static bool same_vec2(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_pair(Pair a, Pair b) {
    return compare_pairs(&a, &b) == 0 && a.contact.depth == b.contact.depth &&
           same_vec2(a.contact.normal, b.contact.normal);
}

static bool same_swept_pair(SweptPair a, SweptPair b) {
    return compare_pairs(&a, &b) == 0 && a.hit.t == b.hit.t && a.hit.inside == b.hit.inside &&
           same_vec2(a.hit.normal, b.hit.normal);
}

static void assert_double_loop(const PassScene *scene, const Shape *probes, int count, Pairs pairs,
                               PassStats stats) {
    for (int i = 1; i < pairs.count; i++)
        require(pairs.items[i - 1].a <= pairs.items[i].a, i);
    qsort(pairs.items, pairs.count, sizeof(Pair), compare_pairs);
    int found = 0, possible = 0;
    for (int a = 0; a < count; a++)
        for (int b = probes == scene->targets ? a + 1 : 0; b < scene->target_count; b++) {
            Pair pair = {.a = a, .b = b};
            possible++;
            if (shape_collide(&probes[a], &scene->targets[b], &pair.contact))
                require(found < pairs.count && same_pair(pairs.items[found++], pair), a);
        }
    ck_assert_int_eq(pairs.count, found);
    ck_assert_int_eq(stats.hits, found);
    ck_assert_int_eq(stats.possible, possible);
    ck_assert(stats.hits <= stats.table_calls && stats.table_calls <= stats.candidates &&
              stats.candidates <= stats.possible);
}

TEST(overlap_passes_equal_the_double_loop) {
    for (int seed = 0; seed < SCENES; seed++) {
        PassScene *scene = scene_create(seed);
        const int count = scene->circles.count;
        Pairs pairs = {scene->pairs[0], 0, ROOM};
        PassStats stats = pass_shapes(scene->probes, count, scene->grid, &pairs);
        assert_double_loop(scene, scene->probes, count, pairs, stats);

        pairs.count = 0;
        stats = pass_within(scene->grid, &pairs);
        assert_double_loop(scene, scene->targets, scene->target_count, pairs, stats);

        for (int i = 0; i < count; i++)
            scene->probes[i] = circle_of(scene, i);
        pairs.count = 0;
        stats = pass_circles(&scene->circles, scene->grid, &pairs);
        assert_double_loop(scene, scene->probes, count, pairs, stats);
        scene_free(scene);
    }
}

TEST(the_swept_pass_equals_the_double_loop) {
    for (int seed = 0; seed < SCENES; seed++) {
        PassScene *scene = scene_create(seed);
        SweptPairs pairs = {scene->swept[0], 0, ROOM};
        const PassStats stats = pass_swept_circles(&scene->circles, scene->grid, &pairs);
        for (int i = 1; i < pairs.count; i++)
            require(pairs.items[i - 1].a <= pairs.items[i].a, seed);
        qsort(pairs.items, pairs.count, sizeof(SweptPair), compare_pairs);
        int found = 0;
        for (int a = 0; a < scene->circles.count; a++)
            for (int b = 0; b < scene->target_count; b++) {
                const Shape circle = circle_of(scene, a);
                SweptPair pair = {.a = a, .b = b};
                if (shape_sweep(&circle, vec2(scene->dx[a], scene->dy[a]), &scene->targets[b],
                                &pair.hit))
                    require(found < pairs.count && same_swept_pair(pairs.items[found++], pair),
                            seed);
            }
        ck_assert(pairs.count == found && stats.hits == found);
        scene_free(scene);
    }
}

TEST(simd_and_portable_passes_give_the_same_results_in_the_same_order) {
    for (int seed = 0; seed < SCENES; seed++) {
        PassScene *scene = scene_create(seed);
        Pairs fast = {scene->pairs[0], 0, ROOM}, plain = {scene->pairs[1], 0, ROOM};
        SweptPairs fast_swept = {scene->swept[0], 0, ROOM},
                   plain_swept = {scene->swept[1], 0, ROOM};
        const Circles *circles = &scene->circles;
        PassStats stats[2][4];
        stats[0][0] = pass_circles(circles, scene->grid, &fast);
        stats[0][1] = pass_swept_circles(circles, scene->grid, &fast_swept);
        stats[0][2] = pass_shapes(scene->probes, circles->count, scene->grid, &fast);
        stats[0][3] = pass_within(scene->grid, &fast);
        stats[1][0] = portable_circles(circles, scene->portable_grid, &plain);
        stats[1][1] = portable_swept_circles(circles, scene->portable_grid, &plain_swept);
        stats[1][2] = portable_shapes(scene->probes, circles->count, scene->portable_grid, &plain);
        stats[1][3] = portable_within(scene->portable_grid, &plain);
        ck_assert_mem_eq(stats[0], stats[1], sizeof stats[0]);
        ck_assert(fast.count == plain.count && fast_swept.count == plain_swept.count);
        for (int i = 0; i < fast.count; i++)
            require(same_pair(fast.items[i], plain.items[i]), seed);
        for (int i = 0; i < fast_swept.count; i++)
            require(same_swept_pair(fast_swept.items[i], plain_swept.items[i]), seed);
        scene_free(scene);
    }
}

static void run_overlap_pass(const PassScene *scene, int which, Pairs *pairs) {
    if (which == 0)
        pass_circles(&scene->circles, scene->grid, pairs);
    else if (which == 1)
        pass_shapes(scene->probes, scene->circles.count, scene->grid, pairs);
    else
        pass_within(scene->grid, pairs);
}

// Each small room is allocated to its size, so that the sanitizer sees a write beyond it.
TEST(a_pass_that_runs_out_of_room_gives_the_start_of_its_results) {
    Rng rng = rng_seeded(4);
    for (int seed = 0; seed < SCENES; seed++) {
        PassScene *scene = scene_create(seed);
        Pairs all = {scene->pairs[0], 0, ROOM};
        run_overlap_pass(scene, seed % 3, &all);
        const int room = rng_int(&rng, 0, all.count);
        Pairs some = {NEW_ARRAY(Pair, room), 0, room};
        run_overlap_pass(scene, seed % 3, &some);
        require(some.count == room, seed);
        for (int i = 0; i < room; i++)
            require(same_pair(some.items[i], all.items[i]), seed);
        free(some.items);

        SweptPairs all_swept = {scene->swept[0], 0, ROOM};
        pass_swept_circles(&scene->circles, scene->grid, &all_swept);
        const int swept_room = rng_int(&rng, 0, all_swept.count);
        SweptPairs some_swept = {NEW_ARRAY(SweptPair, swept_room), 0, swept_room};
        pass_swept_circles(&scene->circles, scene->grid, &some_swept);
        require(some_swept.count == swept_room, seed);
        for (int i = 0; i < swept_room; i++)
            require(same_swept_pair(some_swept.items[i], all_swept.items[i]), seed);
        free(some_swept.items);
        scene_free(scene);
    }
}

TEST(a_query_lists_what_touches_in_rising_order) {
    for (int seed = 0; seed < SCENES; seed++) {
        PassScene *scene = scene_create(seed);
        for (int i = 0; i < scene->circles.count; i++) {
            const Aabb area = shape_bounds(&scene->probes[i]);
            const int capacity = i % 2 ? MAX_TARGETS : 2;
            int32_t indices[MAX_TARGETS];
            const int count = grid_query(scene->grid, area, indices, capacity);
            int found = 0;
            for (int b = 0; b < scene->target_count && found < capacity; b++)
                if (aabb_overlap(area, shape_bounds(&scene->targets[b])))
                    require(found < count && indices[found++] == b, seed);
            require(found == count, seed);
        }
        scene_free(scene);
    }
}

// The only pair of a circle with a target. A few targets, and the last few circles of a pass, each
// go a way of their own, so this tries five of the circle against both kinds of grid.
static Pair single_pair(Shape circle, Shape target) {
    enum { COPIES = 5 };
    float x[COPIES], y[COPIES], radius[COPIES];
    for (int i = 0; i < COPIES; i++) {
        x[i] = circle.center.x;
        y[i] = circle.center.y;
        radius[i] = circle.half.x;
    }
    Grid *grids[] = {grid_create_fixed(&target, 1, 6), grid_create(1)};
    grid_build(grids[1], &target, 1, 6);
    Pair items[4 * COPIES];
    for (int i = 0; i < COUNT_OF(grids); i++) {
        Pairs pairs = {items, 0, COUNT_OF(items)};
        pass_circles(&(Circles){x, y, radius, .count = COPIES}, grids[i], &pairs);
        pass_shapes(&circle, 1, grids[i], &pairs);
        grid_free(grids[i]);
        ck_assert_int_eq(pairs.count, COPIES + 1);
    }
    return items[0];
}

TEST(negative_coordinates_lose_no_pair) {
    assert_near(
        single_pair(shape_circle(vec2(-10, -10), 4), shape_circle(vec2(2, -10), 10)).contact.depth,
        2);
}

TEST(a_target_larger_than_a_cell_is_found_at_its_rim) {
    assert_near(
        single_pair(shape_circle(vec2(190, 0), 4), shape_circle(vec2(0, 0), 200)).contact.depth,
        14);
}

TEST(a_pair_that_shares_many_cells_is_reported_once) {
    single_pair(shape_circle(vec2(64, 64), 10), shape_circle(vec2(66, 66), 10));
    single_pair(shape_circle(vec2(64, 64), 100), shape_circle(vec2(66, 66), 100));
}

// The bounds of these two round apart, while the offset between their centres says they touch.
TEST(rounding_far_from_the_origin_loses_no_touch) {
    Rng rng = rng_seeded(5);
    int touching = 0;
    for (int i = 0; i < 300; i++) {
        const Shape target = shape_circle(vec2(rng_float(&rng, 8000, 16000), 0), 9000.3f);
        const float radius = rng_float(&rng, 2, 6);
        const Shape circle = shape_circle(vec2(target.center.x - (9000.3f + radius), 0), radius);
        Contact contact;
        if (shape_collide(&circle, &target, &contact))
            touching += single_pair(circle, target).b == 0;
    }
    ck_assert_int_gt(touching, 100);
}

// The middle of a path is rounded far from the origin, while the table works from the offset.
TEST(rounding_far_from_the_origin_loses_no_hit_at_the_end_of_a_path) {
    enum { COUNT = 400 };
    const Shape target = shape_rect(vec2(15000, 0), vec2(10, 10));
    float x[COUNT], zeros[COUNT] = {0}, radius[COUNT], motion[COUNT];
    Rng rng = rng_seeded(7);
    int hits = 0;
    for (int i = 0; i < COUNT; i++) {
        radius[i] = rng_float(&rng, 2, 6);
        motion[i] = rng_float(&rng, 3, 15);
        x[i] = 14990 - (radius[i] + motion[i]);
        const Shape circle = shape_circle(vec2(x[i], 0), radius[i]);
        hits += shape_sweep(&circle, vec2(motion[i], 0), &target, &(Hit){0});
    }
    ck_assert_int_gt(hits, COUNT / 4);
    Grid *grid = grid_create(1);
    grid_build(grid, &target, 1, 14);
    SweptPair items[COUNT];
    const Circles circles = {x, zeros, radius, motion, zeros, COUNT};
    ck_assert_int_eq(pass_swept_circles(&circles, grid, &(SweptPairs){items, 0, COUNT}).hits, hits);
    grid_free(grid);
}

TEST(a_pile_on_one_spot_fills_the_room_and_stops) {
    enum { PILE = 20000, PAIRS = 5000 };
    Shape *pile = NEW_ARRAY(Shape, PILE);
    for (int i = 0; i < PILE; i++)
        pile[i] = shape_circle(vec2(100, 100), 12);
    Grid *grid = grid_create(PILE);
    grid_build(grid, pile, PILE, 8);
    Pairs pairs = {NEW_ARRAY(Pair, PAIRS), 0, PAIRS};
    const PassStats stats = pass_within(grid, &pairs);
    ck_assert_int_eq(pairs.count, PAIRS);
    ck_assert_int_lt(stats.candidates, 2 * PILE);
    free(pairs.items);
    free(pile);
    grid_free(grid);
}

// Targets stand in touching twos, and each probe touches the target of its own index and no other.
TEST(passes_work_with_well_over_a_hundred_thousand_on_each_side) {
    enum { COUNT = 140002, A_ROW = 400 };
    Shape *targets = NEW_ARRAY(Shape, COUNT), *probes = NEW_ARRAY(Shape, COUNT);
    float *x = NEW_ARRAY(float, COUNT), *y = NEW_ARRAY(float, COUNT),
          *ones = NEW_ARRAY(float, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const int column = i % A_ROW, row = i / A_ROW;
        x[i] = (float)(column * 30 - i % 2 * 15);
        y[i] = (float)(row * 40);
        ones[i] = 1;
        targets[i] = (Shape){i % 3 ? SHAPE_CIRCLE : SHAPE_RECT, {x[i], y[i]}, {8, 8}};
        probes[i] = shape_circle(targets[i].center, 1);
    }
    Grid *grid = grid_create(COUNT);
    grid_build(grid, targets, COUNT, 2);
    const Circles circles = {x, y, ones, ones, ones, COUNT};
    Pairs pairs = {NEW_ARRAY(Pair, 3 * COUNT), 0, 3 * COUNT};
    SweptPairs swept = {NEW_ARRAY(SweptPair, 2 * COUNT), 0, 2 * COUNT};
    ck_assert_int_eq(pass_circles(&circles, grid, &pairs).hits, COUNT);
    ck_assert_int_eq(pass_shapes(probes, COUNT, grid, &pairs).hits, COUNT);
    ck_assert_int_eq(pass_within(grid, &pairs).hits, COUNT / 2);
    ck_assert_int_eq(pass_swept_circles(&circles, grid, &swept).hits, COUNT);
    for (int i = 0; i < 2 * COUNT; i++)
        require(pairs.items[i].a == i % COUNT && pairs.items[i].b == i % COUNT, i);
    for (int i = 0; i < COUNT / 2; i++)
        require(pairs.items[2 * COUNT + i].a == 2 * i && pairs.items[2 * COUNT + i].b == 2 * i + 1,
                i);
    for (int i = 0; i < COUNT; i++)
        require(swept.items[i].a == i && swept.items[i].b == i, i);
    void *blocks[] = {targets, probes, x, y, ones, pairs.items, swept.items};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    grid_free(grid);
}

TEST(a_target_that_is_not_a_number_hides_no_other) {
    for (int count = 2; count <= 8; count++) {
        Shape targets[8] = {shape_circle(vec2(NAN, NAN), 5)};
        for (int i = 1; i < count; i++)
            targets[i] = shape_circle(vec2(100.0f * (float)i, 0), 5);
        Grid *grid = grid_create(count);
        grid_build(grid, targets, count, 4);
        Pair items[16];
        ck_assert_int_eq(pass_shapes(targets, count, grid, &(Pairs){items, 0, 16}).hits, count - 1);
        grid_free(grid);
    }
}

// A thin grid has the most cells for its budget, because nearly all of them are on the ring.
TEST(a_grid_has_room_for_the_cells_of_any_long_thin_group) {
    Shape shapes[30];
    Grid *grid = grid_create(COUNT_OF(shapes));
    for (int spacing = 1; spacing < 30000; spacing += spacing / 8 + 1) {
        for (int i = 0; i < COUNT_OF(shapes); i++)
            shapes[i] = shape_circle(vec2((float)(i * spacing), 0), 0.25f);
        grid_build(grid, shapes, COUNT_OF(shapes), 0);
        int32_t found[2];
        require(grid_query(grid, shape_bounds(&shapes[29]), found, 2) == 1 && found[0] == 29,
                spacing);
    }
    grid_free(grid);
}

TEST(a_grid_makes_room_for_shapes_that_cover_all_of_it) {
    Shape shapes[40];
    for (int i = 0; i < COUNT_OF(shapes); i++)
        shapes[i] = shape_box(0, (float)i, 16384, 16384);
    shapes[39] = shape_circle(vec2(1e30f, -1e30f), 1);
    Grid *grid = grid_create(COUNT_OF(shapes));
    grid_build(grid, shapes, COUNT_OF(shapes), 4);
    int32_t indices[40];
    ck_assert_int_eq(grid_query(grid, (Aabb){{9, 0}, {10, 19}}, indices, 40), 20);
    ck_assert_int_eq(grid_query(grid, shape_bounds(&shapes[39]), indices, 40), 1);
    grid_free(grid);
}

TEST(the_grid_spares_most_of_the_double_loop) {
    Rng rng = rng_seeded(6);
    Shape shapes[1000];
    for (int i = 0; i < COUNT_OF(shapes); i++)
        shapes[i] = sample_shape(&rng, 2000, 20);
    Grid *grid = grid_create(COUNT_OF(shapes));
    grid_build(grid, shapes, COUNT_OF(shapes), 0);
    Pair items[1000];
    const PassStats stats = pass_within(grid, &(Pairs){items, 0, COUNT_OF(items)});
    ck_assert_int_lt(stats.candidates, stats.possible / 500);
    ck_assert_int_lt(stats.table_calls, 2 * stats.hits);
    grid_free(grid);
}
