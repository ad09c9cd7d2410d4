#include "level/zone.h"

// As much as walls_move lets a body graze.
#define SKIN 0.003f

Zone zone_around(const Shape *shape, const Shape *body) {
    Vec2 half = {0, 0};
    float radius = 0;
    const Shape *const both[] = {shape, body};
    for (int i = 0; i < COUNT_OF(both); i++) {
        if (both[i]->type == SHAPE_CIRCLE)
            radius += both[i]->half.x;
        else
            half = vec2_add(half, both[i]->half);
    }
    return (Zone){{vec2_sub(shape->center, half), vec2_add(shape->center, half)}, radius};
}

Zone zone_blocking(const Shape *wall, const Shape *body) {
    Shape slim = *body;
    slim.half = vec2_sub(body->half, vec2(SKIN, SKIN));
    return zone_around(wall, &slim);
}

bool zone_overlaps(const Zone *zone, Aabb box) {
    const Aabb core = zone->core;
    const Vec2 gap = {max_float(core.min.x - box.max.x, box.min.x - core.max.x),
                      max_float(core.min.y - box.max.y, box.min.y - core.max.y)};
    if (gap.x < 0 && gap.y < 0)
        return true;
    return vec2_length_squared(vec2(max_float(gap.x, 0), max_float(gap.y, 0))) <
           zone->radius * zone->radius;
}

bool zone_covers(const Zone *zone, Aabb box) {
    const Aabb core = zone->core;
    const Vec2 out = {max_float(max_float(core.min.x - box.min.x, box.max.x - core.max.x), 0),
                      max_float(max_float(core.min.y - box.min.y, box.max.y - core.max.y), 0)};
    return vec2_length_squared(out) <= zone->radius * zone->radius;
}
