#include "view/hud/screen_edge.h"

Vec2 screen_edge_point(Aabb box, Vec2 target) {
    const Vec2 middle = vec2_lerp(box.min, box.max, 0.5f);
    const Vec2 half = vec2_sub(box.max, middle), away = vec2_sub(target, middle);
    const float excess = max_float(fabsf(away.x) / half.x, fabsf(away.y) / half.y);
    return excess > 1 ? vec2_add_scaled(middle, away, 1 / excess) : target;
}
