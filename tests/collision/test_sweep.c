#include "collision/contact.h"
#include "collision/samples.h"
#include "collision/sweep.h"

static Hit ray_hit(Vec2 from, Vec2 to, Shape shape) {
    Hit hit;
    ck_assert(shape_raycast(from, to, &shape, &hit));
    return hit;
}

static bool ray_hits(Vec2 from, Vec2 to, Shape shape) {
    Hit hit;
    return shape_raycast(from, to, &shape, &hit);
}

TEST(a_bullet_cannot_tunnel_through_a_thin_wall) {
    const Shape bullet = shape_circle(vec2(96, 10), 2), wall = shape_box(100, 0, 104, 20);
    Hit hit;
    ck_assert(shape_sweep(&bullet, vec2(15, 0), &wall, &hit));
    assert_near(hit.t, 2.0f / 15);
    assert_vec2(hit.normal, -1, 0);
    ck_assert(!hit.inside);
}

TEST(a_ray_from_inside_is_flagged) {
    const Hit hit = ray_hit(vec2(30, 4), vec2(200, 4), shape_box(0, 0, 100, 20));
    ck_assert(hit.inside && hit.t == 0);
    assert_vec2(hit.normal, 0, -1);
    ck_assert(ray_hit(vec2(1, 0), vec2(1, 0), shape_circle(vec2(0, 0), 5)).inside);
}

TEST(a_ray_from_the_surface_touches_but_is_not_inside) {
    const Hit from_rect = ray_hit(vec2(0, 5), vec2(-9, 5), shape_box(0, 0, 100, 20));
    const Hit from_circle = ray_hit(vec2(3, 4), vec2(30, 40), shape_circle(vec2(0, 0), 5));
    ck_assert(from_rect.t == 0 && !from_rect.inside);
    ck_assert(from_circle.t == 0 && !from_circle.inside);
}

TEST(a_ray_along_an_edge_hits) {
    ck_assert_float_eq(ray_hit(vec2(-10, 0), vec2(30, 0), shape_box(0, 0, 100, 20)).t, 0.25f);
    ck_assert_float_eq(ray_hit(vec2(100, 30), vec2(100, -10), shape_box(0, 0, 100, 20)).t, 0.25f);
    ck_assert_float_eq(ray_hit(vec2(-10, 5), vec2(10, 5), shape_circle(vec2(0, 0), 5)).t, 0.5f);
}

TEST(a_ray_through_a_corner_hits) {
    ck_assert_float_eq(ray_hit(vec2(-8, 8), vec2(8, -8), shape_box(0, 0, 100, 20)).t, 0.5f);
}

TEST(a_ray_that_ends_on_a_face_hits) {
    ck_assert_float_eq(ray_hit(vec2(-10, 10), vec2(0, 10), shape_box(0, 0, 100, 20)).t, 1);
    ck_assert_float_eq(ray_hit(vec2(-10, 0), vec2(-5, 0), shape_circle(vec2(0, 0), 5)).t, 1);
    ck_assert(!ray_hits(vec2(-10, 10), vec2(-0.01f, 10), shape_box(0, 0, 100, 20)));
}

TEST(a_ray_without_length_or_heading_away_misses) {
    ck_assert(!ray_hits(vec2(-1, 5), vec2(-1, 5), shape_box(0, 0, 10, 10)));
    ck_assert(!ray_hits(vec2(-1, 5), vec2(-9, 5), shape_box(0, 0, 10, 10)));
    ck_assert(!ray_hits(vec2(6, 0), vec2(6, 0), shape_circle(vec2(0, 0), 5)));
    ck_assert(!ray_hits(vec2(6, 0), vec2(9, 0), shape_circle(vec2(0, 0), 5)));
}

TEST(a_ray_across_the_largest_map_tells_a_hit_from_a_near_miss) {
    ck_assert(ray_hits(vec2(0, 0), vec2(16384, 0), shape_circle(vec2(16000, 1.95f), 2)));
    ck_assert(!ray_hits(vec2(0, 0), vec2(16384, 0), shape_circle(vec2(16000, 2.05f), 2)));
}

static float depth_at(Shape a, Vec2 motion, float t, const Shape *b) {
    const Shape moved = moved_by(a, motion, t);
    Contact contact;
    return shape_collide(&moved, b, &contact) ? contact.depth : -1;
}

TEST(sweeps_agree_with_fine_steps) {
    enum { STEPS = 200 };
    Rng rng = rng_seeded(4);
    int hits = 0;
    for (int i = 0; i < 6000; i++) {
        const Shape one = sample_shape(&rng, 40, 15), other = sample_shape(&rng, 10, 15);
        const Vec2 way = sample_vec2(&rng, -90, 90);
        const Shape a = i % 2 ? one : snapped(one), b = i % 2 ? other : snapped(other);
        const Vec2 motion = i % 5 ? way : vec2(way.x, 0);

        Hit hit;
        const bool met = shape_sweep(&a, motion, &b, &hit);
        for (int step = 0; step <= STEPS && (!met || (float)step / STEPS < hit.t); step++)
            require(depth_at(a, motion, (float)step / STEPS, &b) < 1e-3f, i);
        if (!met)
            continue;

        hits++;
        const Shape pressed =
            moved_by(moved_by(a, motion, hit.t), hit.normal, hit.inside ? 0 : -1e-3f);
        Contact contact;
        require(hit.t >= 0 && hit.t <= 1 && shape_collide(&pressed, &b, &contact), i);
        require(hit.inside == (depth_at(a, motion, 0, &b) > 0), i);
        require(hit.inside || contact.depth < 2e-3f, i);
        require(i % 2 == 0 || vec2_distance(hit.normal, contact.normal) < 1e-2f, i);
    }
    ck_assert_int_gt(hits, 1000);
}
