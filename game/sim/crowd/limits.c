#include "sim/crowd/limits.h"

#define PARALLEL 1e-4f // the sine of an angle too small to tell from none

void limits_add(Limits *limits, Vec2 normal, float least) {
    if (limits->count < MAX_LIMITS) {
        limits->items[limits->count++] = (Limit){normal, least};
        return;
    }
    Limit *loosest = limits->items;
    for (Limit *limit = limits->items; limit < limits->items + MAX_LIMITS; limit++)
        loosest = limit->least < loosest->least ? limit : loosest;
    if (least > loosest->least)
        *loosest = (Limit){normal, least};
}

static float shortfall(Limit limit, Vec2 move) {
    return limit.least - vec2_dot(limit.normal, move);
}

// The best point on the edge of limit `last`. Each earlier limit cuts one end off that line.
static bool nearest_on_edge(const Limits *limits, int last, Vec2 wanted, Vec2 *nearest) {
    const Limit edge = limits->items[last];
    const Vec2 origin = vec2_scale(edge.normal, edge.least);
    const Vec2 along = vec2_perp(edge.normal);
    float from = -INFINITY, to = INFINITY;
    for (int i = 0; i < last; i++) {
        const float slope = vec2_dot(limits->items[i].normal, along);
        const float needed = shortfall(limits->items[i], origin) - LIMIT_ROUNDING;
        if (slope > PARALLEL)
            from = max_float(from, needed / slope);
        else if (slope < -PARALLEL)
            to = min_float(to, needed / slope);
        else if (needed > 0)
            return false;
    }
    *nearest = vec2_add_scaled(origin, along, clamp_float(vec2_dot(wanted, along), from, to));
    return from <= to;
}

// Takes the limits one at a time. When the best move so far breaks the next one, the new best move
// lies on that one's edge.
bool limits_nearest(const Limits *limits, Vec2 wanted, Vec2 *nearest) {
    *nearest = wanted;
    for (int i = 0; i < limits->count; i++)
        if (shortfall(limits->items[i], *nearest) > LIMIT_ROUNDING &&
            !nearest_on_edge(limits, i, wanted, nearest))
            return false;
    return true;
}
