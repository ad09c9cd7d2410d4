// What to shoot at, and which point of it.
#pragma once

#include "bot/situation.h"

typedef enum { TARGET_NONE, TARGET_ENEMY, TARGET_OBSTACLE } TargetType;

typedef struct {
    TargetType type;
    int slot;
    Vec2 point, velocity;
    float radius;
    bool shielded; // armour or a ward would stop a shot from here
    float blast;   // how far off the ship must be when it dies
} AimTarget;

// Each is TARGET_NONE without a line of fire.
AimTarget target_enemy(const Situation *now, int slot);
AimTarget target_obstacle(const Situation *now, int slot);

// The best of what is in sight. It favours the `last` one, and the `quarry` that the plan is after.
AimTarget target_choose(const Situation *now, AimTarget last, AimTarget quarry);

// True when a shot gets past the walls. What can be shot away is no hindrance.
bool target_line_is_clear(const Terrain *terrain, Vec2 from, Vec2 to);

// How much nearer, in world units, an enemy seems for being worth killing first.
float target_priority(const World *world, const Enemy *enemy);

// The side that its weak points are on and its armour is not, or zero.
Vec2 target_open_side(const World *world, const Enemy *enemy);
