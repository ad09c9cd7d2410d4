// Pushing a crate onto a plate, one straight push at a time.
#pragma once

#include "bot/navigation/flood.h"
#include "bot/situation.h"

typedef struct {
    int slot, generation; // of the load
    Vec2 direction;       // along an axis
    Vec2 stop;            // where the load is to end
} Push;

// The first push of the shortest way to get any spare load onto the plate. The flood must be
// complete: it says where the ship can get to. False when there is no way.
bool haul_plan(const Situation *now, const Flood *flood, const Obstacle *plate, Push *push);

// Where the ship lines up behind the load.
Vec2 haul_stance(const World *world, const Push *push);

// False once the load has arrived, strayed or broken.
bool haul_goes_on(const World *world, const Push *push);

// False while the ship is not yet behind the load.
bool haul_steer(const Situation *now, const Push *push, Vec2 *move);
