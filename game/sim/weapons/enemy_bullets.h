// Enemy bullets: firing them, steering them and splitting them. A bullet turns and changes speed
// only between steps, so each step is a straight segment that the shot rules sweep.
#pragma once

#include "sim/world.h"

// `speed` is already scaled by the difficulty. A full list takes no more.
void enemy_bullet_fire(World *world, const Enemy *enemy, int kind, Vec2 from, float degrees,
                       float speed);

// Before the shot rules: sets the velocity of each bullet's next step, and splits those that are
// due.
void enemy_bullets_steer(World *world);

// For a bullet that something solid has stopped. It splits there if its kind does.
void enemy_bullet_strikes(World *world, int bullet, const Hit *hit);

static inline const BulletDef *enemy_bullet_def(const World *world, const BulletInfo *info) {
    return &world->defs->bullets[info->kind];
}

// The velocity of the step that a bullet takes at `age`, from where it is and its last velocity.
Vec2 enemy_bullet_steered(const World *world, const BulletInfo *info, int age, Vec2 position,
                          Vec2 velocity);

// The steps that it takes after this tick before it splits in the air, or -1 if it will not.
int enemy_bullet_fuse(const World *world, const BulletInfo *info);
