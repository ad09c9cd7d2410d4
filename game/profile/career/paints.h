// The paints that a ship can wear. They change only how it is drawn.
#pragma once

#include <stdint.h>

// view/canvas/coat.c draws these.
typedef enum {
    PATTERN_NONE,
    PATTERN_STRIPES,
    PATTERN_HAZARD,
    PATTERN_ZEBRA,
    PATTERN_CLAWS,
    PATTERN_CHEQUER,
    PATTERN_CHEVRONS,
    PATTERN_SPOTS,
    PATTERN_BLOTCHES,
    PATTERN_TRACES,
    PATTERN_SCALES,
    PATTERN_DIAMONDS,
    PATTERN_RINGS,
    PATTERN_BRICKS,
    PATTERN_FLAMES,
    PATTERN_WAVES,
    PATTERN_RAYS,
    PATTERN_STARS,
    PATTERN_GLEAM,
    PATTERN_COUNT
} Pattern;

// Each has a pattern of its own, since that is all that tells them apart in a crew.
typedef struct {
    const char *name; // saves hold it, and its text is paint.NAME
    Pattern pattern;
    uint32_t ground, mark; // 0xRRGGBB: the panels, and the pattern on them
    uint32_t trim;         // in place of the player's colour
} Paint;

enum { PLAIN_PAINT = 0, PAINT_COUNT = PATTERN_COUNT };

extern const Paint PAINTS[PAINT_COUNT];

int paint_find(const char *name); // PLAIN_PAINT when there is none of that name
