// Random shapes for the property tests.
#pragma once

#include "base/math/rng.h"
#include "collision/shape.h"
#include "support/test.h"

// A passing ck_assert writes to a file, which is too slow for a loop of many thousands.
#define require(condition, round)                                                                  \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("not %s in round %d", #condition, round);                                 \
    } while (0)

static inline Vec2 sample_vec2(Rng *rng, float low, float high) {
    const float x = rng_float(rng, low, high);
    return vec2(x, rng_float(rng, low, high));
}

// Centred within `spread` of the origin.
static inline Shape sample_shape(Rng *rng, float spread, float max_half) {
    const Vec2 center = sample_vec2(rng, -spread, spread), half = sample_vec2(rng, 1, max_half);
    return rng_chance(rng, 0.5f) ? shape_circle(center, half.x) : shape_rect(center, half);
}

static inline Vec2 rounded(Vec2 v) {
    return vec2(roundf(v.x), roundf(v.y));
}

// Whole numbers make the touches, ties and shared centres that random floats never do.
static inline Shape snapped(Shape shape) {
    return (Shape){shape.type, rounded(shape.center), rounded(shape.half)};
}

static inline Shape moved_by(Shape shape, Vec2 motion, float t) {
    return shape_at(shape, vec2_add_scaled(shape.center, motion, t));
}
