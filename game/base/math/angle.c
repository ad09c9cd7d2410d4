#include "base/math/angle.h"

static const float RADIANS_PER_DEGREE = 0.017453292519943295f;

float angle_wrap(float degrees) {
    if (fabsf(degrees) < 179) // most are, and the division below is slow
        return degrees;
    return degrees - 360.0f * (float)round_int(degrees / 360.0f);
}

Vec2 angle_vector(float degrees) {
    // Taylor series are accurate within 45 degrees of an axis, so work from the nearest one.
    const int quarter = round_int(degrees / 90.0f);
    const float x = clamp_float(degrees - 90.0f * (float)quarter, -46, 46) * RADIANS_PER_DEGREE;
    const float xx = x * x;
    const float sine = x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42)));
    const float cosine = 1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56)));
    switch ((unsigned)quarter % 4) {
    case 0:
        return vec2(cosine, sine);
    case 1:
        return vec2(-sine, cosine);
    case 2:
        return vec2(-cosine, -sine);
    default:
        return vec2(sine, -cosine);
    }
}

// For slopes from 0 to 1.
static float arc_tangent(float slope) {
    const float tan_22_5 = 0.41421356f;
    const bool steep = slope > tan_22_5; // the series converges fast only near 0
    const float x = steep ? (slope - 1) / (slope + 1) : slope;
    const float xx = x * x;
    const float radians =
        x * (1 - xx * (1.0f / 3 - xx * (1.0f / 5 - xx * (1.0f / 7 - xx * (1.0f / 9 - xx / 11)))));
    return radians / RADIANS_PER_DEGREE + (steep ? 45.0f : 0.0f);
}

float angle_of(Vec2 v) {
    if (vec2_is_zero(v))
        return 0;
    const float across = fabsf(v.x);
    const float down = fabsf(v.y);
    const float first_quadrant =
        across >= down ? arc_tangent(down / across) : 90 - arc_tangent(across / down);
    const float lower_half = v.x < 0 ? 180 - first_quadrant : first_quadrant;
    return v.y < 0 ? -lower_half : lower_half;
}

float angle_approach(float from, float to, float step) {
    return angle_wrap(from + clamp_float(angle_wrap(to - from), -step, step));
}

Vec2 vec2_rotate(Vec2 v, float degrees) {
    return vec2_turn(v, angle_vector(degrees));
}
