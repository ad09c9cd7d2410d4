// Private to lanes.h: the operations in plain C. lanes_sse2.h has their twins. The lanes are
// members rather than arrays, so that compilers keep them in registers.
#pragma once

typedef struct {
    _Alignas(16) float x;
    float y, z, w;
} Lanes;

typedef struct {
    int32_t x, y, z, w;
} IntLanes;

// Four comparisons: -1 where one holds, and otherwise 0.
typedef struct {
    int32_t x, y, z, w;
} LaneTests;

static inline Lanes lanes(float x, float y, float z, float w) {
    return (Lanes){x, y, z, w};
}

static inline Lanes lanes_load(const float *from) {
    return lanes(from[0], from[1], from[2], from[3]);
}

static inline void lanes_store(float *to, Lanes a) {
    to[0] = a.x;
    to[1] = a.y;
    to[2] = a.z;
    to[3] = a.w;
}

static inline void lanes_store_ints(int32_t *to, IntLanes a) {
    to[0] = a.x;
    to[1] = a.y;
    to[2] = a.z;
    to[3] = a.w;
}

static inline Lanes lanes_add(Lanes a, Lanes b) {
    return lanes(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}

static inline Lanes lanes_sub(Lanes a, Lanes b) {
    return lanes(a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w);
}

static inline Lanes lanes_mul(Lanes a, Lanes b) {
    return lanes(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w);
}

// Where either is NaN, this and lanes_max give `b`.
static inline Lanes lanes_min(Lanes a, Lanes b) {
    return lanes(min_float(a.x, b.x), min_float(a.y, b.y), min_float(a.z, b.z),
                 min_float(a.w, b.w));
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return lanes(max_float(a.x, b.x), max_float(a.y, b.y), max_float(a.z, b.z),
                 max_float(a.w, b.w));
}

static inline Lanes lanes_abs(Lanes a) {
    return lanes(fabsf(a.x), fabsf(a.y), fabsf(a.z), fabsf(a.w));
}

static inline Lanes lanes_swap_halves(Lanes a) {
    return lanes(a.z, a.w, a.x, a.y);
}

// The values must fit in an int.
static inline IntLanes lanes_truncate(Lanes a) {
    return (IntLanes){(int32_t)a.x, (int32_t)a.y, (int32_t)a.z, (int32_t)a.w};
}

// `a` and the factor must be from 0 to 32,767.
static inline IntLanes lanes_multiply_add(IntLanes a, int factor, IntLanes b) {
    return (IntLanes){a.x * factor + b.x, a.y * factor + b.y, a.z * factor + b.z,
                      a.w * factor + b.w};
}

static inline LaneTests lanes_at_most(Lanes a, Lanes b) {
    return (LaneTests){-(a.x <= b.x), -(a.y <= b.y), -(a.z <= b.z), -(a.w <= b.w)};
}

static inline LaneTests lanes_above(Lanes a, Lanes b) {
    return (LaneTests){-(a.x > b.x), -(a.y > b.y), -(a.z > b.z), -(a.w > b.w)};
}

static inline IntLanes lanes_minus_one_where(LaneTests tests, IntLanes a) {
    return (IntLanes){a.x | tests.x, a.y | tests.y, a.z | tests.z, a.w | tests.w};
}

static inline LaneSet lane_set(bool x, bool y, bool z, bool w) {
    return (LaneSet)(x | y << 1 | z << 2 | w << 3);
}

static inline LaneSet lanes_that_hold(LaneTests tests) {
    return lane_set(tests.x, tests.y, tests.z, tests.w);
}

static inline bool lanes_all_hold(LaneTests tests) {
    return tests.x & tests.y & tests.z & tests.w;
}

static inline LaneSet lanes_all_hold_each(LaneTests a, LaneTests b, LaneTests c, LaneTests d) {
    return lane_set(lanes_all_hold(a), lanes_all_hold(b), lanes_all_hold(c), lanes_all_hold(d));
}

// Which of four values have all of these bits.
static inline LaneSet lanes_with_bits(const uint32_t *values, uint32_t bits) {
    return lane_set((values[0] & bits) == bits, (values[1] & bits) == bits,
                    (values[2] & bits) == bits, (values[3] & bits) == bits);
}
