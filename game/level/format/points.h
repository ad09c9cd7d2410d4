// The text of a path's `points`, such as "4.5,2.5 12.5,2.5". The points are in tiles.
#pragma once

#include "base/math/vec2.h"
#include "base/text/value.h"

enum { MAX_PATH_POINTS = 256 };

typedef struct {
    Vec2 items[MAX_PATH_POINTS];
    int count;
} PointList;

// False after an error. Each coordinate must be from `min` to `max`.
bool points_read(Value value, float min, float max, PointList *points, Diagnostics *diagnostics);

// The points of text that points_write wrote. NULL gives none.
PointList points_of(const char *text);

void points_write(const PointList *points, Text *out);
