// A level in play whose chaser has a body of the test's choice.
#pragma once

#include "base/math/rng.h"
#include "sim/query.h"
#include "support/test.h"

// It multiplies the number of random cases. Define it as more for a longer search.
#ifndef EFFORT
#define EFFORT 1
#endif

typedef struct {
    Shape shape;
    bool flies;
    float speed; // in units a tick; 0 keeps the chaser's own
} Runner;

// Starts the text of an empty level of that many tiles, with the ship at `start`.
void trial_write_map(Text *text, int width, int height, Vec2 start);

// These take world units.
void trial_write_wall(Text *text, float x0, float y0, float x1, float y1);
void trial_write_object(Text *text, const char *kind, Shape shape);
void trial_write_runner(Text *text, Vec2 position);

// It lasts until the next one is opened. The ship cannot be hurt.
World *trial_open(Text *text, Runner runner);

void trial_wait(World *world, int ticks);

// Waits until the first enemy touches the ship. Returns the ticks that took, or -1 after `limit`.
int trial_run(World *world, int limit);

Runner trial_random_runner(Rng *rng, float least_half, float most_half);

// Walls, pillars, pits and glass, anywhere and of any size.
void trial_write_clutter(Text *text, Rng *rng, float side, int count);

// Whether a flood over a fine lattice takes the body from its centre to `to`, testing each point
// with walls_overlap. To be sure of a yes grow the body by ORACLE_MARGIN, and of a no shrink it.
bool oracle_connects(const World *world, uint32_t layers, Shape body, float growth, Vec2 to);

#define ORACLE_MARGIN 2.2f
