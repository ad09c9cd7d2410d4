// What the ways to move are made of: finding a target, steering and keeping a distance. These set
// the velocity, and enemy_update.c then moves the enemy.
#pragma once

#include "base/math/angle.h"
#include "sim/enemies/enemy.h"
#include "sim/mission/difficulty.h"
#include "sim/query.h"

typedef struct {
    Vec2 position, velocity;
    Vec2 direction; // from the enemy
    float distance;
    int wall; // a core's own wall, which does not hide it; otherwise -1
} EnemyTarget;

// The nearest ship or core. False when there is none.
bool tactics_find_target(const World *world, const Enemy *enemy, EnemyTarget *target);

// Accelerates toward `direction` times the enemy's speed. A vector shorter than 1 asks for less.
void tactics_steer(const World *world, Enemy *enemy, Vec2 direction);
void tactics_halt(Enemy *enemy);

// The direction that leads to the target: straight where that is clear, else along the enemy's
// course. It is shorter than 1 where the enemy must brake, and zero when there is nowhere to go.
Vec2 tactics_path_direction(const World *world, Enemy *enemy, const EnemyTarget *target);

// Closes in until it sees the target, then holds its range and circles at `strafe` of its speed.
void tactics_keep_range(World *world, Enemy *enemy, const EnemyTarget *target, float strafe);

// Where the target will be after `ticks`, if it keeps going.
Vec2 tactics_lead(const EnemyTarget *target, float ticks);

// Up, down, left or right.
Vec2 tactics_nearest_axis(Vec2 direction);
