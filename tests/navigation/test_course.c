#include "sim/navigation/course.h"
#include "support/test.h"

TEST(a_drifting_body_lands_on_an_exact_waypoint_and_leaves_it_in_line) {
    const Engine engine = {3, 0.2f};
    for (int drift = -3; drift <= 3; drift++) {
        Course course = {{{{40, 10}, 0, PASSING_EXACT}, {{40, 100}, 100, PASSING_NEAR}}, 2, true};
        Vec2 position = {0, 0}, velocity = {1, (float)drift};
        for (int tick = 0; tick < 60; tick++) {
            const Vec2 wanted = course_follow(&course, position, &velocity, engine);
            velocity = vec2_approach(velocity, wanted, engine.acceleration);
            position = vec2_add(position, velocity);
            if (course.count == 1)
                ck_assert_float_eq_tol(position.x, 40, 0.003f);
        }
        ck_assert_int_lt(course.count, 2);
    }
}
