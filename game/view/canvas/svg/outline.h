// Measures the outline of one of an SVG's shapes, which says what drawing it will cost. A curve is
// measured by its control points, so no measure is too small.
#pragma once

#include "view/canvas/svg/values.h"

typedef struct {
    Affine to_picture; // in which the picture goes from 0 to 1 on both axes
    Vec2 at;           // the pen, in the shape's own units
    float length;      // likewise
    float ink;         // the length in the picture's units
    Vec2 low, high;    // the bounds in the picture's units
    int segments;
} SvgOutline;

SvgOutline svg_outline_start(Affine to_picture);
void svg_outline_move(SvgOutline *outline, Vec2 to);
void svg_outline_line(SvgOutline *outline, Vec2 to);
void svg_outline_box(SvgOutline *outline, Vec2 corner, Vec2 size);

// Both measure an attribute, and add it to `out` in its plainest spelling. False when it is not
// valid.
bool svg_outline_path(SvgOutline *outline, const char *data, Text *out);
bool svg_outline_points(SvgOutline *outline, const char *points, Text *out);
