// Symmetry repeats what is painted on the other side of one or two axes.
#pragma once

#include "level/format/transform.h"

typedef enum {
    SYMMETRY_OFF,
    SYMMETRY_LEFT_RIGHT,
    SYMMETRY_TOP_BOTTOM,
    SYMMETRY_BOTH,
    SYMMETRY_HALF_TURN,
    SYMMETRY_COUNT
} SymmetryMode;

typedef struct {
    SymmetryMode mode;
    Vec2 offset; // of the axes from the middle of the map, in tiles
} Symmetry;

// The first is the original itself.
typedef struct {
    Transform items[4];
    int count;
} Images;

// Where the axes cross, in tiles. It is always on the map, at the edge or the middle of a tile.
Vec2 symmetry_center(Symmetry symmetry, const Blueprint *map);
void symmetry_set_center(Symmetry *symmetry, const Blueprint *map, Vec2 center);

Images symmetry_images(Symmetry symmetry, const Blueprint *map);
