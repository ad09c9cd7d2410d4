// Oscillators make the raw waves one sample at a time, and a filter shapes them.
#pragma once

#include "patch.h"

#include <stdint.h>

typedef struct {
    double cycles; // since the start; not wrapped, so that inharmonic partials stay continuous
    uint32_t random;
} Oscillator;

// A state-variable filter, which stays stable however fast its cut-off moves.
typedef struct {
    double tangent;
    double damping;
    double scale;
    double band_state;
    double low_state;
} Filter;

typedef struct {
    double low;
    double band;
    double high;
} Filtered;

Oscillator oscillator_create(uint32_t seed, double cycles);

// `speed` is in cycles a sample. `bend` shifts the phase, in cycles, for FM.
double oscillator_next(Oscillator *oscillator, Wave wave, double speed, double bend);

void filter_tune(Filter *filter, double hertz, double resonance);
Filtered filter_next(Filter *filter, double sample);
