// Every test here shrinks `a` to a point and grows `b` by as much, then asks for the point's way
// out. Working from the offset between the centres keeps it precise far from the origin. A
// point that is outside already gets a negative depth.
#include "collision/contact.h"

#include "collision/axis.h"
#include "collision/contact_table.h"

static void circle_circle(const Shape *a, const Shape *b, Contact *contact) {
    *contact = circle_exit(vec2_sub(a->center, b->center), a->half.x + b->half.x);
}

static inline void rect_rect(const Shape *a, const Shape *b, Contact *contact) {
    *contact = box_exit(vec2_sub(a->center, b->center), vec2_add(a->half, b->half));
}

// A rect grown by a circle has flat sides and round corners.
static void circle_rect(const Shape *a, const Shape *b, Contact *contact) {
    const Vec2 offset = vec2_sub(a->center, b->center);
    const Vec2 beyond = vec2_sub(vec2_abs(offset), b->half);
    if (min_float(beyond.x, beyond.y) <= 0) {
        rect_rect(a, b, contact);
        return;
    }
    const Vec2 from_corner = {copysignf(beyond.x, offset.x), copysignf(beyond.y, offset.y)};
    *contact = circle_exit(from_corner, a->half.x);
}

static void rect_circle(const Shape *a, const Shape *b, Contact *contact) {
    circle_rect(b, a, contact);
    contact->normal = vec2_negate(contact->normal);
}

CollideFunction *const COLLIDE[SHAPE_TYPE_COUNT][SHAPE_TYPE_COUNT] = {
    [SHAPE_CIRCLE] = {[SHAPE_CIRCLE] = circle_circle, [SHAPE_RECT] = circle_rect},
    [SHAPE_RECT] = {[SHAPE_CIRCLE] = rect_circle, [SHAPE_RECT] = rect_rect},
};

bool shape_collide(const Shape *a, const Shape *b, Contact *contact) {
    Contact found;
    shape_contact(a, b, &found);
    if (!is_touching(found))
        return false;
    *contact = found;
    return true;
}

Contact shape_separation(const Shape *a, const Shape *b) {
    Contact contact;
    shape_contact(a, b, &contact);
    return contact;
}

// A point is a circle without a radius.
bool shape_contains(const Shape *shape, Vec2 point) {
    const Shape dot = shape_circle(point, 0);
    Contact unused;
    return shape_collide(&dot, shape, &unused);
}

static Vec2 nearest_in_circle(const Shape *circle, Vec2 point) {
    const Contact exit = circle_exit(vec2_sub(point, circle->center), circle->half.x);
    return exit.depth >= 0 ? point : vec2_add_scaled(circle->center, exit.normal, circle->half.x);
}

static Vec2 nearest_in_rect(const Shape *rect, Vec2 point) {
    const Aabb box = shape_bounds(rect);
    return vec2(clamp_float(point.x, box.min.x, box.max.x),
                clamp_float(point.y, box.min.y, box.max.y));
}

typedef Vec2 NearestFunction(const Shape *shape, Vec2 point);

static NearestFunction *const NEAREST[SHAPE_TYPE_COUNT] = {
    [SHAPE_CIRCLE] = nearest_in_circle,
    [SHAPE_RECT] = nearest_in_rect,
};

Vec2 shape_nearest(const Shape *shape, Vec2 point) {
    return NEAREST[shape->type](shape, point);
}

// A shape is a rect with round corners: a circle is all corner, and a rect has none.
float shape_extent(const Shape *shape, Vec2 direction) {
    static const float ROUNDNESS[SHAPE_TYPE_COUNT] = {[SHAPE_CIRCLE] = 1, [SHAPE_RECT] = 0};
    const float radius = ROUNDNESS[shape->type] * shape->half.x;
    return radius + vec2_dot(vec2_sub(shape->half, vec2(radius, radius)), vec2_abs(direction));
}
