// The view draws positions between ticks, but not facings, aims or beams, which in slow motion
// would turn in jerks. A tween writes values between the last two ticks into a world, for drawing.
#pragma once

#include "sim/world.h"

// What turns in a world, on one tick.
typedef struct {
    float aims[MAX_PLAYERS];
    LIST(Enemy) enemies;
    LIST(Hazard) hazards;
} TweenKey;

// Zero is empty.
typedef struct {
    TweenKey before, now;
} Tween;

// Call after each world_step, and twice after a jump in time.
void tween_note(Tween *tween, const World *world);

// `between_ticks` of 1 puts back the exact state, which the next world_step needs.
void tween_apply(const Tween *tween, World *world, float between_ticks);

void tween_free(Tween *tween);
