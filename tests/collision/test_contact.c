#include <chipmunk/chipmunk.h>

#include "collision/contact.h"
#include "collision/samples.h"

enum { ROUNDS = 40000 };

static Contact contact_of(Shape a, Shape b) {
    Contact contact;
    ck_assert(shape_collide(&a, &b, &contact));
    return contact;
}

static bool collide(Shape a, Shape b) {
    Contact contact;
    return shape_collide(&a, &b, &contact);
}

static Vec2 way_out(Shape a, Shape b) {
    const Contact contact = contact_of(a, b);
    return vec2_scale(contact.normal, contact.depth);
}

TEST(a_centre_inside_a_rect_leaves_by_the_nearest_face) {
    const Shape rect = shape_box(0, 0, 100, 20);
    assert_vec2(way_out(shape_circle(vec2(30, 4), 5), rect), 0, -9);
    assert_vec2(way_out(shape_circle(vec2(30, 17), 5), rect), 0, 8);
    assert_vec2(way_out(shape_circle(vec2(99, 10), 5), rect), 6, 0);
}

TEST(shapes_with_one_centre_get_a_fixed_unit_normal) {
    const Vec2 at = {7, 7};
    assert_vec2(way_out(shape_circle(at, 5), shape_circle(at, 3)), 8, 0);
    assert_vec2(way_out(shape_rect(at, vec2(5, 5)), shape_rect(at, vec2(5, 5))), 10, 0);
    assert_vec2(way_out(shape_circle(at, 2), shape_rect(at, vec2(9, 4))), 0, 6);
}

TEST(swapping_negates_the_normal_alone) {
    const Shape circle = shape_circle(vec2(-3, -4), 6), rect = shape_box(0, 0, 100, 20);
    assert_vec2(contact_of(circle, rect).normal, -0.6f, -0.8f);
    assert_vec2(contact_of(rect, circle).normal, 0.6f, 0.8f);
    assert_near(contact_of(circle, rect).depth, 1);
    assert_near(contact_of(rect, circle).depth, 1);
}

TEST(a_centre_in_line_with_an_edge_is_no_contact) {
    ck_assert(!collide(shape_circle(vec2(86, 50), 2), shape_box(29, 50, 37, 72)));
    ck_assert(!collide(shape_circle(vec2(29, 90), 2), shape_box(29, 50, 37, 72)));
}

TEST(rects_part_along_the_least_overlap_and_x_on_a_tie) {
    const Shape wall = shape_box(0, 0, 32, 32);
    assert_vec2(way_out(shape_box(30, 29, 40, 40), wall), 2, 0);
    assert_vec2(way_out(shape_box(29, 30, 40, 40), wall), 0, 2);
    assert_vec2(way_out(shape_box(30, 30, 40, 40), wall), 2, 0);
}

TEST(a_touch_is_a_contact_without_depth) {
    const Shape rect = shape_box(0, 0, 10, 10);
    ck_assert_float_eq(contact_of(shape_box(10, 2, 14, 6), rect).depth, 0);
    ck_assert_float_eq(contact_of(shape_circle(vec2(13, 14), 5), rect).depth, 0);
    ck_assert_float_eq(contact_of(shape_circle(vec2(3, 4), 2), shape_circle(vec2(0, 0), 3)).depth,
                       0);
    ck_assert(!collide(shape_circle(vec2(13, 14), 4.99f), rect));
}

TEST(a_miss_leaves_the_contact_alone) {
    const Shape a = shape_circle(vec2(0, 0), 1), b = shape_box(5, 5, 6, 6);
    Contact contact = {{3, 4}, 5};
    ck_assert(!shape_collide(&a, &b, &contact) && !shape_collide(&b, &a, &contact));
    assert_vec2(contact.normal, 3, 4);
}

TEST(points_on_the_edge_are_inside) {
    const Shape circle = shape_circle(vec2(0, 0), 5), rect = shape_box(0, 0, 10, 20);
    ck_assert(shape_contains(&circle, vec2(3, 4)) && !shape_contains(&circle, vec2(4, 4)));
    ck_assert(shape_contains(&rect, vec2(10, 20)) && !shape_contains(&rect, vec2(10.01f, 5)));
}

TEST(the_nearest_point_is_on_the_edge_or_the_point_itself) {
    const Shape circle = shape_circle(vec2(1, 1), 5), rect = shape_box(0, 0, 10, 20);
    assert_vec2(shape_nearest(&circle, vec2(7, 9)), 4, 5);
    assert_vec2(shape_nearest(&circle, vec2(2, 3)), 2, 3);
    assert_vec2(shape_nearest(&rect, vec2(-5, 30)), 0, 20);
    assert_vec2(shape_nearest(&rect, vec2(4, 5)), 4, 5);
}

TEST(the_table_is_symmetric) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < ROUNDS; i++) {
        const Shape one = sample_shape(&rng, 6, 6), other = sample_shape(&rng, 6, 6);
        const Shape a = i % 2 ? one : snapped(one), b = i % 2 ? other : snapped(other);
        Contact ab, ba;
        const bool touching = shape_collide(&a, &b, &ab);
        require(touching == shape_collide(&b, &a, &ba), i);
        if (!touching || vec2_is_zero(vec2_sub(a.center, b.center)))
            continue;
        require(ab.depth == ba.depth && vec2_is_zero(vec2_add(ab.normal, ba.normal)), i);
    }
}

TEST(moving_by_normal_times_depth_just_separates) {
    Rng rng = rng_seeded(2);
    for (int i = 0; i < ROUNDS; i++) {
        const Vec2 far = i % 3 ? vec2(0, 0) : vec2(16000, 16000);
        const Shape one = moved_by(sample_shape(&rng, 20, 20), far, 1);
        const Shape other = moved_by(sample_shape(&rng, 20, 20), far, 1);
        const Shape a = i % 2 ? one : snapped(one), b = i % 2 ? other : snapped(other);
        Contact contact;
        if (!shape_collide(&a, &b, &contact))
            continue;
        require(fabsf(vec2_length(contact.normal) - 1) < 1e-5f, i);
        require(!collide(moved_by(a, contact.normal, contact.depth + 0.005f), b), i);
        require(collide(moved_by(a, contact.normal, contact.depth - 0.005f), b), i);
    }
}

static cpShape *chipmunk_shape(cpBody *body, Shape shape) {
    const Aabb box = shape_bounds(&shape);
    cpShape *made =
        shape.type == SHAPE_CIRCLE
            ? cpCircleShapeNew(body, shape.half.x, cpv(shape.center.x, shape.center.y))
            : cpBoxShapeNew2(body, cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y), 0);
    cpShapeCacheBB(made);
    return made;
}

// Chipmunk is reliable on random floats with the circle first. Its normal points the other way.
TEST(contacts_agree_with_chipmunk) {
    Rng rng = rng_seeded(3);
    cpBody *body = cpBodyNewStatic();
    int compared = 0;
    for (int i = 0; i < ROUNDS / 4; i++) {
        const Shape a = sample_shape(&rng, 25, 20), b = sample_shape(&rng, 25, 20);
        if (a.type > b.type)
            continue;
        cpShape *their_a = chipmunk_shape(body, a), *their_b = chipmunk_shape(body, b);
        const cpContactPointSet theirs = cpShapesCollide(their_a, their_b);
        cpShapeFree(their_a);
        cpShapeFree(their_b);

        Contact ours;
        require(shape_collide(&a, &b, &ours) == (theirs.count > 0), i);
        if (theirs.count == 0)
            continue;
        const double deepest =
            fmin(theirs.points[0].distance, theirs.points[theirs.count - 1].distance);
        require(fabs(ours.depth + deepest) < 1e-3, i);
        require(vec2_length(vec2_add(ours.normal, vec2(theirs.normal.x, theirs.normal.y))) < 1e-3f,
                i);
        compared++;
    }
    cpBodyFree(body);
    ck_assert_int_gt(compared, 2000);
}

TEST(shapes_that_are_apart_have_their_gap_as_a_negative_depth) {
    const Shape box = shape_box(0, 0, 100, 20);
    const Shape by_corner = shape_circle(vec2(-6, -8), 4), by_side = shape_circle(vec2(50, 30), 4);
    assert_near(shape_separation(&by_corner, &box).depth, -6);
    assert_near(shape_separation(&by_corner, &box).normal.x, -0.6f);
    assert_near(shape_separation(&box, &by_side).depth, -6);
    assert_near(shape_separation(&box, &by_side).normal.y, -1);
    assert_near(shape_extent(&box, vec2(0.6f, -0.8f)), 38);
    assert_near(shape_extent(&by_side, vec2(0.6f, -0.8f)), 4);
}
