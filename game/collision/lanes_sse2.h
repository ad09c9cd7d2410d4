// Private to lanes.h: the operations in SSE2. lanes_portable.h says in plain C what each one does.
#pragma once

#include <emmintrin.h>

typedef __m128 Lanes;
typedef __m128i IntLanes;
typedef __m128i LaneTests;

static inline Lanes lanes(float a, float b, float c, float d) {
    return _mm_setr_ps(a, b, c, d);
}

static inline Lanes lanes_load(const float *from) {
    return _mm_loadu_ps(from);
}

static inline void lanes_store(float *to, Lanes values) {
    _mm_storeu_ps(to, values);
}

static inline void lanes_store_ints(int32_t *to, IntLanes values) {
    _mm_storeu_si128((__m128i *)to, values);
}

static inline Lanes lanes_add(Lanes a, Lanes b) {
    return _mm_add_ps(a, b);
}

static inline Lanes lanes_sub(Lanes a, Lanes b) {
    return _mm_sub_ps(a, b);
}

static inline Lanes lanes_mul(Lanes a, Lanes b) {
    return _mm_mul_ps(a, b);
}

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return _mm_min_ps(a, b);
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return _mm_max_ps(a, b);
}

static inline Lanes lanes_abs(Lanes a) {
    return _mm_andnot_ps(_mm_set1_ps(-0.0f), a);
}

static inline Lanes lanes_swap_halves(Lanes a) {
    return _mm_shuffle_ps(a, a, _MM_SHUFFLE(1, 0, 3, 2));
}

static inline IntLanes lanes_truncate(Lanes a) {
    return _mm_cvttps_epi32(a);
}

static inline IntLanes lanes_multiply_add(IntLanes a, int factor, IntLanes b) {
    return _mm_add_epi32(_mm_madd_epi16(a, _mm_set1_epi32(factor)), b);
}

static inline LaneTests lanes_at_most(Lanes a, Lanes b) {
    return _mm_castps_si128(_mm_cmple_ps(a, b));
}

static inline LaneTests lanes_above(Lanes a, Lanes b) {
    return _mm_castps_si128(_mm_cmpgt_ps(a, b));
}

static inline IntLanes lanes_minus_one_where(LaneTests tests, IntLanes values) {
    return _mm_or_si128(values, tests);
}

static inline LaneSet lanes_that_hold(LaneTests tests) {
    return (LaneSet)_mm_movemask_ps(_mm_castsi128_ps(tests));
}

static inline bool lanes_all_hold(LaneTests tests) {
    return lanes_that_hold(tests) == ALL_LANES;
}

// Narrowing each test to a byte puts the four tests of one argument into one lane.
static inline LaneSet lanes_all_hold_each(LaneTests a, LaneTests b, LaneTests c, LaneTests d) {
    const __m128i bytes = _mm_packs_epi16(_mm_packs_epi32(a, b), _mm_packs_epi32(c, d));
    return lanes_that_hold(_mm_cmpeq_epi32(bytes, _mm_set1_epi32(-1)));
}

static inline LaneSet lanes_with_bits(const uint32_t *values, uint32_t bits) {
    const __m128i wanted = _mm_set1_epi32((int32_t)bits);
    const __m128i present = _mm_and_si128(_mm_loadu_si128((const __m128i *)values), wanted);
    return lanes_that_hold(_mm_cmpeq_epi32(present, wanted));
}
