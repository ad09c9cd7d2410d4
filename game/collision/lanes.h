// Private to collision/: the box test that filters candidates. Whatever uses SSE2 has a portable
// twin that gives the same bits, and -DPUSHOUT_NO_SIMD selects the twins.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "collision/shape.h"

#if defined(__SSE2__) && !defined(PUSHOUT_NO_SIMD)
#define LANES_SSE2
#include <emmintrin.h>
#endif

enum { LANE_COUNT = 4 };

// Two boxes overlap when four comparisons hold. Negating half of the sides makes all four the
// same comparison, target <= probe, which is one instruction.
typedef struct {
    _Alignas(16) float sides[LANE_COUNT];
} TargetBox;

typedef struct {
    _Alignas(16) float sides[LANE_COUNT];
} ProbeBox;

static inline TargetBox target_box(Aabb box) {
    return (TargetBox){{box.min.x, box.min.y, -box.max.x, -box.max.y}};
}

static inline ProbeBox probe_box(Aabb box) {
    return (ProbeBox){{box.max.x, box.max.y, -box.min.x, -box.min.y}};
}

static inline Aabb probe_bounds(const ProbeBox *box) {
    return (Aabb){{-box->sides[2], -box->sides[3]}, {box->sides[0], box->sides[1]}};
}

// The column or row of a coordinate, clamped to the `count` that there are.
static inline int lane_of(float at, float origin, float cells_per_unit, int count) {
    return (int)clamp_float((at - origin) * cells_per_unit, 0, (float)(count - 1));
}

#ifdef LANES_SSE2

static inline bool boxes_overlap(const TargetBox *target, const ProbeBox *probe) {
    const __m128 within = _mm_cmple_ps(_mm_load_ps(target->sides), _mm_load_ps(probe->sides));
    return _mm_movemask_ps(within) == 0xf;
}

#else

static inline bool boxes_overlap(const TargetBox *target, const ProbeBox *probe) {
    return (target->sides[0] <= probe->sides[0]) & (target->sides[1] <= probe->sides[1]) &
           (target->sides[2] <= probe->sides[2]) & (target->sides[3] <= probe->sides[3]);
}

#endif
