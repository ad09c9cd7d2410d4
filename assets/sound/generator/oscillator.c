#include "oscillator.h"

#include "clip.h"

#include <math.h>

static const double HIGHEST_SPEED = 0.45; // just under half the sample rate

Oscillator oscillator_create(uint32_t seed, double cycles) {
    return (Oscillator){.cycles = cycles, .random = (seed * 2654435761U) | 1U};
}

// Xorshift, from -1 to 1.
static double next_random(Oscillator *oscillator) {
    oscillator->random ^= oscillator->random << 13U;
    oscillator->random ^= oscillator->random >> 17U;
    oscillator->random ^= oscillator->random << 5U;
    return oscillator->random / (UINT32_MAX / 2.0) - 1;
}

// The jump is rounded over two samples (PolyBLEP), or high notes would alias.
static double saw(double cycles, double speed) {
    double phase = cycles - floor(cycles);
    double ramp = 2 * phase - 1;
    if (phase < speed) {
        double nearness = 1 - phase / speed;
        return ramp + nearness * nearness;
    }
    if (phase > 1 - speed) {
        double nearness = 1 - (1 - phase) / speed;
        return ramp - nearness * nearness;
    }
    return ramp;
}

static double metal(double cycles, double speed) {
    static const double partials[] = {1, 1.594, 2.136, 2.653, 3.501, 4.231, 5.404};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(partials); i++)
        if (partials[i] * speed < HIGHEST_SPEED)
            sum += sin(TAU * cycles * partials[i]) / (2.5 + (double)i);
    return sum;
}

static double crackle(Oscillator *oscillator, double speed) {
    const double click_height = 8; // one sample wide, so it has to be tall to be heard
    bool clicks = fabs(next_random(oscillator)) < speed;
    return clicks ? click_height * next_random(oscillator) : 0;
}

double oscillator_next(Oscillator *oscillator, Wave wave, double speed, double bend) {
    speed = fmin(speed, HIGHEST_SPEED);
    double cycles = oscillator->cycles + bend;
    oscillator->cycles += speed;
    switch (wave) {
    case WAVE_SINE:
        return sin(TAU * cycles);
    case WAVE_TRIANGLE:
        return 4 * fabs(cycles + 0.25 - round(cycles + 0.25)) - 1;
    case WAVE_SAW:
        return saw(cycles + 0.5, speed);
    case WAVE_SQUARE:
        return saw(cycles + 0.5, speed) - saw(cycles, speed);
    case WAVE_METAL:
        return metal(cycles, speed);
    case WAVE_CRACKLE:
        return crackle(oscillator, speed);
    default:
        return next_random(oscillator);
    }
}

void filter_tune(Filter *filter, double hertz, double resonance) {
    filter->tangent = tan(TAU / 2 * fmin(hertz / SAMPLE_RATE, HIGHEST_SPEED));
    filter->damping = 1 / resonance;
    filter->scale = 1 / (1 + filter->tangent * (filter->tangent + filter->damping));
}

Filtered filter_next(Filter *filter, double sample) {
    Filtered out;
    out.band =
        filter->scale * (filter->band_state + filter->tangent * (sample - filter->low_state));
    out.low = filter->low_state + filter->tangent * out.band;
    out.high = sample - filter->damping * out.band - out.low;
    filter->band_state = 2 * out.band - filter->band_state;
    filter->low_state = 2 * out.low - filter->low_state;
    return out;
}
