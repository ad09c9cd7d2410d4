// Hitscan shots, such as the rail's. One pierces enemies, stops at armour, walls and obstacles, and
// reflects off mirrors.
#pragma once

#include "sim/weapons/shooter.h"
#include "sim/world.h"

// One straight leg of a shot.
typedef struct {
    Vec2 from, to; // once it has been swept, `to` is where it stopped
    int weapon, player;
    int bounces; // off walls, that it has left
    int leg;     // from 0
    bool extra;  // as a bullet's
} Rail;

typedef LIST(Rail) Rails;

void rails_create(World *world);
void rails_free(World *world);

// Those of the last tick.
const Rails *world_rails(const World *world);
void rails_clear(World *world);

// The shot rules sweep it later in this tick, and rails_report then emits its events.
void rail_fire(World *world, Shooter shooter, Vec2 direction);
void rails_report(World *world);
