// What a pack's pictures may cost. docs/art.md lists the same numbers.
#pragma once

enum {
    MAX_PICTURE_BYTES = 16 << 20,
    MAX_PICTURE_SIDE = 4096, // pixels of a PNG, and world units of an SVG
    MAX_PACK_SPRITES = 2000,
    MAX_PACK_PICTURE_MEMORY = 128 << 20, // four bytes for each pixel of a PNG, and each SVG's text
    MAX_SPRITE_FOLDERS = 6,              // one inside another

    SVG_MAX_BYTES = 1 << 20,
    SVG_MAX_ELEMENTS = 2000,
    SVG_MAX_DEPTH = 32,
    SVG_MAX_SHAPE_SEGMENTS = 1000, // lines, curves and dashes
    SVG_MAX_SEGMENTS = 10000,
    SVG_MAX_ASPECT = 64,

    // These three are in sides of the picture.
    SVG_MAX_REACH = 16,      // how far a shape may lie outside it
    SVG_MAX_SHAPE_INK = 200, // the length of one shape's outline
    SVG_MAX_INK = 2000,
};
