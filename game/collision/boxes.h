// Private to collision/: the box test that filters candidates.
//
// Two boxes overlap when four comparisons hold. Negating half of the sides makes all four the same
// comparison, target <= probe, which is one instruction.
#pragma once

#include "collision/lanes.h"
#include "collision/shape.h"

// How far a box reaches in four directions: right, bottom, -left and -top.
typedef struct {
    Lanes sides;
} Box;

// Turns coordinates into the sides of a Box, and back.
static inline Lanes mirrored(Lanes sides) {
    return lanes_mul(sides, lanes(1, 1, -1, -1));
}

static inline Box box_around(Vec2 center, Vec2 half) {
    return (Box){lanes_add(mirrored(lanes_twice(center)), lanes_twice(half))};
}

static inline Box box_of_shape(const Shape *shape) {
    return box_around(shape->center, shape->half);
}

static inline Box box_of_area(Aabb area) {
    return (Box){lanes(area.max.x, area.max.y, -area.min.x, -area.min.y)};
}

static inline Aabb area_of_box(Box box) {
    float sides[LANE_COUNT];
    lanes_store(sides, box.sides);
    return (Aabb){{-sides[2], -sides[3]}, {sides[0], sides[1]}};
}

static inline Box box_grown(Box box, float margin) {
    return (Box){lanes_add(box.sides, lanes_all(margin))};
}

// No side moves past the middle.
static inline Box box_shrunk(Box box, float margin) {
    const Lanes middle =
        lanes_mul(lanes_sub(box.sides, lanes_swap_halves(box.sides)), lanes_all(0.5f));
    return (Box){lanes_max(middle, lanes_sub(box.sides, lanes_all(margin)))};
}

static inline Box box_union(Box a, Box b) {
    return (Box){lanes_max(a.sides, b.sides)};
}

// All that the box covers on its way.
static inline Box box_swept(Box box, Vec2 motion) {
    return (Box){lanes_add(box.sides, lanes_max(mirrored(lanes_twice(motion)), lanes_all(0)))};
}

// The form in which a grid keeps a box: left, top, -right and -bottom.
typedef struct {
    Lanes sides;
} TargetBox;

static inline TargetBox target_box(Box box) {
    return (TargetBox){lanes_mul(lanes_swap_halves(box.sides), lanes_all(-1))};
}

static inline LaneTests compare_sides(TargetBox target, Box probe) {
    return lanes_at_most(target.sides, probe.sides);
}

static inline bool boxes_overlap(TargetBox target, Box probe) {
    return lanes_all_hold(compare_sides(target, probe));
}
