// The two shapes, and the boxes that bound them.
#pragma once

#include "base/math/vec2.h"

typedef enum { SHAPE_CIRCLE, SHAPE_RECT, SHAPE_TYPE_COUNT } ShapeType;

// Both types are a centre and half a size, so moving or bounding one needs no test of its type.
typedef struct {
    ShapeType type;
    Vec2 center;
    Vec2 half; // a circle has its radius in both
} Shape;

typedef struct {
    Vec2 min, max;
} Aabb;

static inline Shape shape_circle(Vec2 center, float radius) {
    return (Shape){SHAPE_CIRCLE, center, {radius, radius}};
}

static inline Shape shape_rect(Vec2 center, Vec2 half) {
    return (Shape){SHAPE_RECT, center, half};
}

static inline Shape shape_box(float x0, float y0, float x1, float y1) {
    return shape_rect(vec2((x0 + x1) / 2, (y0 + y1) / 2), vec2((x1 - x0) / 2, (y1 - y0) / 2));
}

static inline Shape shape_at(Shape shape, Vec2 center) {
    shape.center = center;
    return shape;
}

static inline Aabb shape_bounds(const Shape *shape) {
    return (Aabb){vec2_sub(shape->center, shape->half), vec2_add(shape->center, shape->half)};
}

static inline Aabb aabb_of_point(Vec2 point) {
    return (Aabb){point, point};
}

static inline Aabb aabb_grown(Aabb box, float margin) {
    return (Aabb){{box.min.x - margin, box.min.y - margin},
                  {box.max.x + margin, box.max.y + margin}};
}

static inline bool aabb_overlap(Aabb a, Aabb b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline Aabb aabb_union(Aabb a, Aabb b) {
    return (Aabb){{min_float(a.min.x, b.min.x), min_float(a.min.y, b.min.y)},
                  {max_float(a.max.x, b.max.x), max_float(a.max.y, b.max.y)}};
}

// All that the shape covers on its way.
static inline Aabb shape_swept_bounds(const Shape *shape, Vec2 motion) {
    const Shape moved = shape_at(*shape, vec2_add(shape->center, motion));
    return aabb_union(shape_bounds(shape), shape_bounds(&moved));
}
