#include "base/memory.h"
#include "collision/portable.h"
#include "collision/samples.h"

enum { MAX_PROBES = 600, MAX_TARGETS = 120, ROOM = MAX_PROBES * MAX_TARGETS, SCENES = 60 };

typedef struct {
    float x[MAX_PROBES], y[MAX_PROBES], radius[MAX_PROBES], dx[MAX_PROBES], dy[MAX_PROBES];
    Circles circles;
    Shape probes[MAX_PROBES], targets[MAX_TARGETS];
    int target_count;
    Grid *grid;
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
    scene->target_count = rng_int(&rng, 0, seed % 4 ? MAX_TARGETS : 3);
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
    scene->grid = seed % 5 ? grid_create(MAX_TARGETS)
                           : grid_create_fixed(scene->targets, scene->target_count, 10);
    if (seed % 5) {
        grid_build(scene->grid, scene->probes, min_int(scene->circles.count, MAX_TARGETS), 3);
        grid_build(scene->grid, scene->targets, scene->target_count, rng_float(&rng, 0, 20));
    }
    return scene;
}

static void scene_free(PassScene *scene) {
    grid_free(scene->grid);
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
        const PassStats stats[2][2] = {
            {pass_circles(&scene->circles, scene->grid, &fast),
             pass_swept_circles(&scene->circles, scene->grid, &fast_swept)},
            {portable_circles(&scene->circles, scene->grid, &plain),
             portable_swept_circles(&scene->circles, scene->grid, &plain_swept)},
        };
        pass_within(scene->grid, &fast);
        portable_within(scene->grid, &plain);
        ck_assert_mem_eq(stats[0], stats[1], sizeof stats[0]);
        ck_assert(fast.count == plain.count && fast_swept.count == plain_swept.count);
        for (int i = 0; i < fast.count; i++)
            require(same_pair(fast.items[i], plain.items[i]), seed);
        for (int i = 0; i < fast_swept.count; i++)
            require(same_swept_pair(fast_swept.items[i], plain_swept.items[i]), seed);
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

// The only pair of one circle with one target.
static Pair single_pair(Shape circle, Shape target) {
    Grid *grid = grid_create_fixed(&target, 1, 6);
    Pair items[8];
    Pairs pairs = {items, 0, COUNT_OF(items)};
    const Circles one = {&circle.center.x, &circle.center.y, &circle.half.x, .count = 1};
    pass_circles(&one, grid, &pairs);
    grid_free(grid);
    ck_assert_int_eq(pairs.count, 1);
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
