// Angles in degrees: 0 is right and 90 is down. The C library's trigonometry differs between CPUs,
// so these use only + - * /, and are exact at right angles.
#pragma once

#include "base/math/vec2.h"

// The unit vector at this angle, within 1e-6.
Vec2 angle_vector(float degrees);

// The angle of `v`, from -180 to 180 and within 0.001. The zero vector gives 0.
float angle_of(Vec2 v);

// The same direction, from -180 up to 180.
float angle_wrap(float degrees);

// Turns `from` toward `to` the short way, by at most `step`.
float angle_approach(float from, float to, float step);

Vec2 vec2_rotate(Vec2 v, float degrees);
