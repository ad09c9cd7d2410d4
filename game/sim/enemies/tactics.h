// The building blocks of enemy behaviours: finding a target, steering, winding up and firing. A
// behaviour runs once a tick while its enemy can act. It sets the velocity, and enemy.c moves the
// enemy.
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

typedef void BehaviourFunction(World *world, Enemy *enemy, const EnemyTarget *target);

#define BEHAVIOUR(UPPER, name, ...) BehaviourFunction name##_think;
#include "content/behaviour_table.h"
#undef BEHAVIOUR

// The nearest ship or core. False when there is none.
bool tactics_find_target(const World *world, const Enemy *enemy, EnemyTarget *target);

// Accelerates toward `direction` times the enemy's speed. A vector shorter than 1 asks for less.
void tactics_steer(const World *world, Enemy *enemy, Vec2 direction);
void tactics_halt(Enemy *enemy);

// Turns toward `direction` at the enemy's turn rate.
void tactics_face(const World *world, Enemy *enemy, Vec2 direction);

// The direction that leads to the target: straight where that is clear, else along the enemy's
// course. It is shorter than 1 where the enemy must brake, and zero when there is nowhere to go.
Vec2 tactics_path_direction(const World *world, Enemy *enemy, const EnemyTarget *target);

// Closes in until it sees the target, then holds its range and circles at `strafe` of its speed.
void tactics_keep_range(World *world, Enemy *enemy, const EnemyTarget *target, float strafe);

// Where the target will be after `ticks`, if it keeps going.
Vec2 tactics_lead(const EnemyTarget *target, float ticks);

// Starts the telegraph when the enemy is reloaded and `may_attack`. True on that tick.
bool tactics_wind_up(World *world, Enemy *enemy, bool may_attack);

static inline bool tactics_is_wound_up(const Enemy *enemy) {
    return enemy->state == ENEMY_WINDUP && enemy->timer == 0;
}

// Ends an attack.
void tactics_reload(World *world, Enemy *enemy);

typedef struct {
    int count;
    float degrees; // of the middle bullet
    float step;    // degrees between bullets; 360 / count makes a ring
    float speed;   // before the difficulty; 0 is the enemy's own
    int style;     // the kind of bullet
    Vec2 offset;   // from the enemy's centre
} Volley;

void tactics_fire(World *world, const Enemy *enemy, Volley volley);
