#include "base/math/angle.h"
#include "base/math/rng.h"
#include "support/test.h"

TEST(vectors_agree_with_the_c_library) {
    for (int tenth = -7200; tenth <= 7200; tenth += 7) {
        const float degrees = (float)tenth / 10;
        const Vec2 v = angle_vector(degrees);
        ck_assert_double_eq_tol(v.x, cos(degrees * M_PI / 180), 1e-6);
        ck_assert_double_eq_tol(v.y, sin(degrees * M_PI / 180), 1e-6);
    }
}

TEST(angles_agree_with_the_c_library) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 2000; i++) {
        const double x = rng_float(&rng, -50, 50);
        const double y = rng_float(&rng, -50, 50);
        ck_assert_double_eq_tol(angle_of(vec2((float)x, (float)y)), atan2(y, x) * 180 / M_PI, 1e-3);
    }
}

TEST(right_angles_are_exact) {
    ck_assert(angle_vector(90).x == 0 && angle_vector(90).y == 1);
    ck_assert(angle_vector(-180).x == -1 && angle_vector(-180).y == 0);
    ck_assert(angle_of(vec2(0, -3)) == -90);
    ck_assert(angle_of(vec2(0, 0)) == 0);
}

TEST(turning_takes_the_short_way) {
    assert_near(angle_approach(170, -170, 5), 175);
    assert_near(angle_approach(170, -170, 50), -170);
}

TEST(wrapping_keeps_a_half_turn_either_way) {
    for (int quarter = -720; quarter < 720; quarter++) {
        const float degrees = (float)quarter / 4;
        ck_assert(angle_wrap(degrees) == degrees && angle_wrap(degrees + 360) == degrees &&
                  angle_wrap(degrees - 720) == degrees);
    }
}

TEST(casts_saturate) {
    ck_assert_int_eq(floor_int(-0.5f), -1);
    ck_assert_int_eq(floor_int(1e30f), 1 << 30);
    ck_assert_int_eq(floor_int(NAN), -(1 << 30));
}
