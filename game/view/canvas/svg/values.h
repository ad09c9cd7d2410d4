// Reads the numbers, lengths and transforms in an SVG's attributes.
#pragma once

#include "base/math/vec2.h"
#include "base/text/text.h"

// point' = x * point.x + y * point.y + shift
typedef struct {
    Vec2 x, y, shift;
} Affine;

#define AFFINE_IDENTITY ((Affine){{1, 0}, {0, 1}, {0, 0}})

Vec2 affine_apply(Affine transform, Vec2 point);
Affine affine_multiply(Affine outer, Affine inner);
float affine_scale(Affine transform); // along the axis that it stretches most

void svg_skip_separators(const char **at);

// Reads the next number and moves past it. False when there is none, or it is beyond a million.
bool svg_take_number(const char **at, float *number);

// The same with a unit, such as mm, which it turns into pixels. 100% is `whole`.
bool svg_take_length(const char **at, float whole, float *length);

// Reads a whole list of transforms, such as "translate(4 2) rotate(30)".
bool svg_parse_transform(const char *text, Affine *transform);

void svg_add_number(Text *out, float number); // after a space
