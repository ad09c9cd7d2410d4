// The test that keeps all damage at a distance from going through a wall.
#pragma once

#include "sim/contact/body.h"

void line_of_fire_create(World *world);
void line_of_fire_free(World *world);

// False when a wall, a closed door or a crusher stands between `from` and this hitbox of the body.
bool damage_reaches(World *world, Vec2 from, BodyRef entity, const Shape *hitbox);
