#include "profile/career/paints.h"

#include <string.h>

// None is pink, which is the colour of enemy bullets.
const Paint PAINTS[PAINT_COUNT] = {
    {"plain", PATTERN_NONE, 0, 0, 0},
    {"racer", PATTERN_STRIPES, 0x2f6bff, 0xffffff, 0x4f8dff},
    {"hazard", PATTERN_HAZARD, 0xffd21f, 0x23242c, 0xffd21f},
    {"chevrons", PATTERN_CHEVRONS, 0x19b36b, 0xf4fff0, 0x35d98a},
    {"zebra", PATTERN_ZEBRA, 0xffffff, 0x1d202b, 0xe6ecf5},
    {"spots", PATTERN_SPOTS, 0xf5381f, 0x1d1a22, 0xff4a26},
    {"camouflage", PATTERN_BLOTCHES, 0xc9cf8a, 0x4a6b35, 0x8fb356},
    {"tiger", PATTERN_CLAWS, 0xffb347, 0x261a14, 0xff9a1f},
    {"circuit", PATTERN_TRACES, 0x0f6b4c, 0xc8ff5c, 0x1fa86b},
    {"scales", PATTERN_SCALES, 0x5cf2d6, 0x0b5c73, 0x2fd9c4},
    {"roundel", PATTERN_RINGS, 0xffffff, 0x2450d9, 0xf24a2e},
    {"chequer", PATTERN_CHEQUER, 0xffffff, 0x1d202b, 0xdfe6f2},
    {"harlequin", PATTERN_DIAMONDS, 0xffe14d, 0x6a3df0, 0xffd63d},
    {"bricks", PATTERN_BRICKS, 0xd9622e, 0xf7ead2, 0xcc5226},
    {"flames", PATTERN_FLAMES, 0x39405c, 0xffb21f, 0x59638c},
    {"abyss", PATTERN_WAVES, 0x16337a, 0x66fff0, 0x2450c4},
    {"sunburst", PATTERN_RAYS, 0xfff3c4, 0xff6a1f, 0xffd966},
    {"starfield", PATTERN_STARS, 0x3a2a96, 0xffffff, 0x6247e0},
    {"gold_leaf", PATTERN_GLEAM, 0xf5b92e, 0xfffbe0, 0xffc533},
};

int paint_find(const char *name) {
    for (int i = 0; i < PAINT_COUNT; i++)
        if (strcmp(PAINTS[i].name, name) == 0)
            return i;
    return PLAIN_PAINT;
}
