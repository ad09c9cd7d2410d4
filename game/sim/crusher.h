// Moving walls. One shoots out along its facing, waits, draws back slowly and waits again.
#pragma once

#include "sim/thing.h"

#define CRUSHER_RETURN_SHARE 0.45f // of its speed on the way out

enum { CRUSHER_REST_TICKS = 50, CRUSHER_HOLD_TICKS = 20 };

void crusher_init(const World *world, Obstacle *crusher);
void crusher_update(World *world, Obstacle *crusher);

// The crusher has a thing pinned, `depth` inside it, with `normal` the thing's way out.
void crusher_pin(World *world, Obstacle *crusher, Thing thing, Vec2 normal, float depth);
