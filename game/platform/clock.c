#include "platform/clock.h"

#include <math.h>

#include "base/math/units.h"

#define LONGEST_FRAME 0.1 // seconds that are caught up; on a slower machine the game slows down
#define STALL 0.25        // a frame longer than this counts as one tick
#define ROUNDING 1e-6     // of a tick, so that sums of exact frames do not fall just short
#define MENU_PERIOD (1.0 / 60)
#define SLOWEST_MENU_PERIOD 0.125
#define STILL_PERIOD 0.04
#define CPU_FRAMES 8 // over which the cost of a frame is averaged

int clock_advance(TickClock *clock, double seconds, float speed) {
    const double counted =
        seconds > STALL ? 1.0 / TICKS_PER_SECOND : fmin(fmax(seconds, 0), LONGEST_FRAME);
    clock->accumulator += counted * TICKS_PER_SECOND * speed;
    const double ticks = floor(clock->accumulator + ROUNDING);
    clock->accumulator -= ticks;
    return (int)ticks;
}

float clock_alpha(const TickClock *clock) {
    return (float)fmax(clock->accumulator, 0);
}

double clock_measure_cpu(CpuMeter *meter, double total) {
    const double cost =
        fmin(total - meter->total, SLOWEST_MENU_PERIOD); // loading is soon forgotten
    meter->total = total;
    meter->average += (cost - meter->average) / CPU_FRAMES;
    return meter->average;
}

static double frame_period(Pace pace, FrameCost cost) {
    const double refresh = 1.0 / cost.refresh_rate;
    // With vsync the display sets the pace, and the sleep only guards against a driver that
    // ignores it.
    const double slack = cost.vsync ? 0.8 : 1;
    switch (pace) {
    case PACE_PLAY:
        return cost.vsync ? refresh * slack : refresh / 2;
    case PACE_MENU:
        return fmax(fmax(refresh, MENU_PERIOD) * slack,
                    fmin(2 * cost.cpu_seconds, SLOWEST_MENU_PERIOD));
    default:
        return STILL_PERIOD;
    }
}

double clock_sleep_seconds(Pace pace, FrameCost cost) {
    return fmax(frame_period(pace, cost) - cost.seconds, 0);
}
