// What a level's header may ask of an attempt besides its goal: limits on the ships' means, and
// marks for medals. docs/challenges.md explains them.
#pragma once

#include <stdbool.h>

// Level hashes hold these numbers, so new values go last.
typedef enum {
    METRIC_NONE,
    METRIC_STROKES, // dashes and pulses
    METRIC_TIME,    // in ticks
    METRIC_KILLS,
    METRIC_CHAIN,
    METRIC_SCORE,
    METRIC_COUNT
} Metric;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT } Medal;

extern const char *const METRIC_NAMES[METRIC_COUNT];
extern const char *const MEDAL_NAMES[MEDAL_COUNT];

// Zero asks nothing.
typedef struct {
    int strokes; // that the crew may spend; 0 has no limit
    bool no_guns, no_pulse;
    bool no_nudging;        // only a ship's trick moves what is loose
    Metric metric;          // a level that has one is a challenge
    int marks[MEDAL_COUNT]; // in the metric's units; 0 where that medal is not given
} Challenge;

static inline bool metric_prefers_less(Metric metric) {
    return metric == METRIC_STROKES || metric == METRIC_TIME;
}

static inline bool metric_beats(Metric metric, int result, int other) {
    return metric_prefers_less(metric) ? result < other : result > other;
}

// The best medal whose mark the result reaches.
Medal challenge_medal(const Challenge *challenge, int result);

// The next better medal that is given, or MEDAL_NONE.
Medal challenge_next_medal(const Challenge *challenge, Medal medal);
