// Chooses the enemy or obstacle to shoot at, and the point on it to aim for.
#pragma once

#include "bot/context.h"

typedef enum { TARGET_NONE, TARGET_ENEMY, TARGET_OBSTACLE } TargetType;

typedef struct {
    TargetType type;
    int slot;
    Vec2 point, velocity;
    float radius;
    bool shielded; // armour, a ward or plating would stop a shot from here
    bool plated;   // and from anywhere else
    bool banked;   // `point` is its image in a mirror
    float blast;   // the radius of the blast when it is destroyed, or 0
} AimTarget;

// Both return TARGET_NONE when there is no line of fire.
AimTarget target_enemy(const BotContext *context, int slot);
AimTarget target_obstacle(const BotContext *context, int slot);

// The same for a shot by way of a mirror, at an enemy or an obstacle.
AimTarget target_by_mirror(const BotContext *context, TargetType type, int slot);

// True when a shot from there gets to the obstacle.
bool target_obstacle_is_exposed(const BotContext *context, int slot, Vec2 from);

// The best perceived target. It favours the `last` one and the current task's target.
AimTarget target_choose(const BotContext *context, AimTarget last, AimTarget task_target);

// True when a shot gets past the walls. Obstacles that can be shot away are ignored.
bool target_line_is_clear(const NavGrid *grid, Vec2 from, Vec2 to);

// An enemy's priority as a target, in world units that are subtracted from its distance.
float target_priority(const World *world, const Enemy *enemy);

// The direction from the enemy toward its weak points and away from its armour, or zero.
Vec2 target_open_side(const World *world, const Enemy *enemy);
