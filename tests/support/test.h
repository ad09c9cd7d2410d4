// TEST(name) { ... } defines a check test and registers it, so that none can be left out of a run.
// A file is a test case and a folder a suite: CK_RUN_CASE=test_sweep picks one file.
#pragma once

#include <check.h>
#include <string.h>

#include "base/math/vec2.h"

// check writes to a file after each assertion that passes, to say where a crash came. The
// sanitizers say that better, and property tests assert millions of times.
#define _mark_point(file, line) ((void)0) // NOLINT(bugprone-reserved-identifier)

void test_register(const TTest *test);

#define TEST(name)                                                                                 \
    static void name##_body(int iteration);                                                        \
    __attribute__((constructor)) static void name##_register(void) {                               \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__};                        \
        test_register(&test);                                                                      \
    }                                                                                              \
    static void name##_body(__attribute__((unused)) int iteration)

#define assert_near(actual, expected) ck_assert_float_eq_tol(actual, expected, 1e-3f)

#define assert_vec2(actual, expected_x, expected_y)                                                \
    do {                                                                                           \
        const Vec2 asserted = (actual);                                                            \
        assert_near(asserted.x, expected_x);                                                       \
        assert_near(asserted.y, expected_y);                                                       \
    } while (0)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "\"%.600s\" lacks \"%s\"", text, part)
