#include "view/hud/screen_edge.h"

Vec2 screen_edge_point(Aabb box, Vec2 target) {
    const Vec2 middle = vec2_lerp(box.min, box.max, 0.5f);
    const Vec2 half = vec2_sub(box.max, middle), away = vec2_sub(target, middle);
    const float excess = max_float(fabsf(away.x) / half.x, fabsf(away.y) / half.y);
    return excess > 1 ? vec2_add_scaled(middle, away, 1 / excess) : target;
}

static float share_inside(float from, float to, float low, float high) {
    const float edge = clamp_float(to, low, high);
    return edge == to || from == to ? 1 : clamp_float((edge - from) / (to - from), 0, 1);
}

Vec2 screen_edge_crossing(Aabb box, Vec2 inside, Vec2 outside) {
    return vec2_lerp(inside, outside,
                     min_float(share_inside(inside.x, outside.x, box.min.x, box.max.x),
                               share_inside(inside.y, outside.y, box.min.y, box.max.y)));
}
