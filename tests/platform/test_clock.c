#include <math.h>

#include "platform/clock.h"
#include "support/test.h"

static int ticks_in_a_minute(int rate, float speed) {
    TickClock clock = {0};
    int ticks = 0;
    for (int frame = 0; frame < 60 * rate; frame++) {
        ticks += clock_advance(&clock, 1.0 / rate, speed);
        ck_assert(clock_alpha(&clock) >= 0 && clock_alpha(&clock) <= 1);
    }
    return ticks;
}

TEST(the_game_speed_is_the_same_at_every_refresh_rate) {
    for (int rate = 30; rate <= 240; rate++) {
        ck_assert_int_eq(ticks_in_a_minute(rate, 1), 3600);
        ck_assert_int_eq(ticks_in_a_minute(rate, 0.5f), 1800);
    }
}

TEST(a_stall_is_not_caught_up) {
    TickClock clock = {0};
    ck_assert_int_eq(clock_advance(&clock, 5, 1), 1);
    ck_assert_int_eq(clock_advance(&clock, 1.0 / 60, 1), 1);
    ck_assert_int_eq(clock_advance(&clock, 0.2, 1), 6);
    ck_assert_int_eq(clock_advance(&clock, -1, 1), 0);
}

TEST(a_menu_rests_at_least_as_long_as_it_works) {
    for (int milliseconds = 1; milliseconds < 60; milliseconds++) {
        const double work = milliseconds / 1000.0;
        ck_assert_double_ge(clock_sleep_seconds(PACE_MENU, (FrameCost){work, work, 240, false}),
                            work - 1e-9);
    }
}

TEST(play_rests_when_the_driver_ignores_vsync_and_not_when_it_waited) {
    ck_assert_double_gt(clock_sleep_seconds(PACE_PLAY, (FrameCost){0.001, 0.001, 60, true}), 0.01);
    ck_assert_double_eq(clock_sleep_seconds(PACE_PLAY, (FrameCost){1.0 / 60, 0.001, 60, true}), 0);
}

TEST(a_light_menu_keeps_its_pace_when_processor_time_comes_in_steps) {
    const double step = 1.0 / 64, work = 0.004;
    CpuMeter meter = {0};
    for (int frame = 1; frame <= 600; frame++) {
        const double cpu = clock_measure_cpu(&meter, floor(frame * work / step) * step);
        const double rest = clock_sleep_seconds(PACE_MENU, (FrameCost){work, cpu, 60, false});
        ck_assert_double_eq_tol(work + rest, 1.0 / 60, 1e-9);
    }
    ck_assert_double_eq_tol(meter.average, work, 0.0015);
}
