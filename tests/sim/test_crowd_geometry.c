// The geometry under the crowd: gaps between shapes, and the nearest move within limits.
#include "base/math/angle.h"
#include "base/math/rng.h"
#include "sim/crowd/gap.h"
#include "sim/crowd/limits.h"
#include "support/test.h"

static Vec2 random_vector(Rng *rng, float size) {
    const float x = rng_float(rng, -size, size);
    return vec2(x, rng_float(rng, -size, size));
}

static Shape random_shape(Rng *rng) {
    const Vec2 center = random_vector(rng, 40);
    const float half = rng_float(rng, 2, 20);
    const float other_half = rng_float(rng, 2, 20);
    return rng_chance(rng, 0.5f) ? shape_circle(center, half)
                                 : shape_rect(center, vec2(half, other_half));
}

static bool keeps(const Limits *limits, Vec2 move, float tolerance) {
    for (int i = 0; i < limits->count; i++)
        if (vec2_dot(limits->items[i].normal, move) < limits->items[i].least - tolerance)
            return false;
    return true;
}

TEST(the_nearest_move_keeps_the_limits_and_no_sample_beats_it) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 300; round++) {
        Limits limits = {0};
        for (int i = rng_int(&rng, 1, 6); i > 0; i--) {
            const Vec2 normal = angle_vector((float)(15 * rng_int(&rng, 0, 23)));
            limits_add(&limits, normal, rng_float(&rng, -3, 1));
        }
        const Vec2 wanted = random_vector(&rng, 4);
        Vec2 nearest;
        const bool found = limits_nearest(&limits, wanted, &nearest);
        bool sound = !found || keeps(&limits, nearest, 0.001f);
        for (int i = 0; i < 300; i++) {
            const Vec2 sample = random_vector(&rng, 5);
            if (keeps(&limits, sample, 0))
                sound &= found &&
                         vec2_distance(nearest, wanted) <= vec2_distance(sample, wanted) + 0.001f;
        }
        ck_assert_msg(sound, "round %d", round);
    }
}

TEST(a_full_list_keeps_the_tightest_limits) {
    Limits limits = {0};
    for (int i = 2 * MAX_LIMITS; i >= 0; i--)
        limits_add(&limits, vec2(1, 0), (float)-i);
    Vec2 nearest;
    ck_assert(limits_nearest(&limits, vec2(-500, 1), &nearest));
    assert_vec2(nearest, 0, 1);
}

TEST(a_move_that_does_not_cross_a_gap_never_meets_the_other_shape) {
    Rng rng = rng_seeded(2);
    int passes = 0;
    for (int round = 0; round < 5000; round++) {
        const Shape a = random_shape(&rng), b = random_shape(&rng);
        const Vec2 motion = random_vector(&rng, 30);
        const Gap first = gap_between(&a, &b);
        const Gap gap = gap_for_motion(&a, &b, first, motion, 0);
        if (first.width < 0 || gap_crossed(gap, motion) > -0.01f)
            continue;
        passes += gap_crossed(first, motion) > 0;
        for (int step = 0; step <= 16; step++) {
            const Shape moved = shape_at(a, vec2_add_scaled(a.center, motion, (float)step / 16));
            if (shape_separation(&moved, &b).depth > 0.01f)
                ck_abort_msg("round %d", round);
        }
    }
    ck_assert_int_gt(passes, 50);
}
