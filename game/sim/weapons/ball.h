// A ball flies as a shoved body does. What it meets is slammed and bowled over, and the ball
// ploughs on, turned aside and a little slower.
#pragma once

#include "sim/contact/handlers.h"

void ball_move(World *world, Projectile *ball, const WeaponDef *def);
void ball_meets_body(World *world, Projectile *ball, const Collision *collision);
