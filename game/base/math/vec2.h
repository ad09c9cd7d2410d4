// Two-dimensional vectors: x runs right and y down.
#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/math/scalar.h"

typedef struct {
    float x, y;
} Vec2;

static inline Vec2 vec2(float x, float y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec2_negate(Vec2 v) {
    return (Vec2){-v.x, -v.y};
}

// a + b * factor
static inline Vec2 vec2_add_scaled(Vec2 a, Vec2 b, float factor) {
    return vec2_add(a, vec2_scale(b, factor));
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// A quarter turn, clockwise on screen.
static inline Vec2 vec2_perp(Vec2 v) {
    return (Vec2){-v.y, v.x};
}

static inline bool vec2_is_zero(Vec2 v) {
    return v.x == 0 && v.y == 0;
}

static inline float vec2_length_squared(Vec2 v) {
    return vec2_dot(v, v);
}

static inline float vec2_length(Vec2 v) {
    return sqrtf(vec2_dot(v, v));
}

static inline float vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

// Zero for a vector too short to have a direction.
static inline Vec2 vec2_normalize(Vec2 v) {
    const float length = vec2_length(v);
    return length > 1e-6f ? (Vec2){v.x / length, v.y / length} : (Vec2){0, 0};
}

static inline Vec2 vec2_direction(Vec2 from, Vec2 to) {
    return vec2_normalize(vec2_sub(to, from));
}

static inline Vec2 vec2_limit(Vec2 v, float max_length) {
    const float length = vec2_length(v);
    return length > max_length ? vec2_scale(v, max_length / length) : v;
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float t) {
    return vec2_add_scaled(from, vec2_sub(to, from), t);
}

// Moves `from` toward `to` by at most `step`.
static inline Vec2 vec2_approach(Vec2 from, Vec2 to, float step) {
    const Vec2 gap = vec2_sub(to, from);
    return vec2_length(gap) <= step ? to : vec2_add(from, vec2_limit(gap, step));
}

static inline Vec2 vec2_reflect(Vec2 v, Vec2 unit_normal) {
    return vec2_add_scaled(v, unit_normal, -2 * vec2_dot(v, unit_normal));
}

// Turns `v` by the angle that `unit_heading` makes with the x axis.
static inline Vec2 vec2_turn(Vec2 v, Vec2 unit_heading) {
    return (Vec2){v.x * unit_heading.x - v.y * unit_heading.y,
                  v.x * unit_heading.y + v.y * unit_heading.x};
}
