// The convex polygon that stands for a zone. It holds the whole zone, so whatever lies outside it
// is free. It may stand off a rounded corner, but never so as to close a gap: two outlines overlap
// only when their zones do.
#pragma once

#include "level/zone.h"

// The points where dot(normal, point) equals `offset`. The normal points outward.
typedef struct {
    Vec2 normal;
    float offset;
} Line;

enum {
    MAX_OUTLINES = 64, // at a time; a set of them is one 64-bit word
    MAX_EVEN_SIDES = 32,
    BOX_SIDES = 4,
};

typedef struct {
    Aabb bounds;
    Line sides[MAX_EVEN_SIDES + MAX_OUTLINES]; // those of `bounds` come first
    int side_count;
} Outline;

typedef struct {
    float standoff; // how far an outline may be from a rounded corner
    float elbow;    // a gap that square corners would leave narrower than this is opened in full
} OutlineStyle;

// False when the zone's outline is sure to miss the box.
bool outline_may_touch(const Zone *zone, Aabb box, OutlineStyle style);

void outlines_make(Outline *outlines, const Zone *zones, int count, OutlineStyle style);
