// This module reads the look of each theme and each kind of scenery from assets/themes.
#pragma once

#include "level/level.h"
#include "view/canvas.h"

enum { FLOOR_VARIANTS = 6, MASS_VARIANTS = 4, MAX_PROPS = 16, MAX_DECOR_KINDS = 64 };

enum { TILES_PER_SHEET = 4 };

#define SHEET (TILES_PER_SHEET * TILE) // the side of a floor, cap or mass sprite

typedef struct {
    char name[NAME_SIZE];
    SpriteId sprite;
    SpriteId rotor, glow; // spins under it, and pulses over it; NO_SPRITE for none
    bool repeats;         // fills a larger area with copies instead of stretching
    bool turns;           // as a prop it lies at any angle
    Color light;          // the light that it casts on the floor; zero for none
} DecorKind;

typedef enum {
    AMBIENT_MOTES,
    AMBIENT_EMBERS,
    AMBIENT_SNOW,
    AMBIENT_PULSES,
    AMBIENT_COUNT
} AmbientType;

typedef struct {
    SpriteId floors[FLOOR_VARIANTS]; // the first two are the common ones
    SpriteId masses[MASS_VARIANTS];  // the inside of thick walls
    SpriteId cap, face;              // a wall's top and its front

    Color shade, wall_shade; // ambient light
    Color floor, wall;       // flat colours, for a zoomed-out map and for debris
    Color rim;               // a wall's lit edge
    Color lamp, pool;        // lights on the walls and overhead
    Color paint;             // of words on the floor

    int props[MAX_PROPS]; // decor kinds
    int prop_count;
    float prop_density; // 0 to 1
    AmbientType ambient;
    Color ambient_color;
} Theme;

typedef struct {
    Theme themes[THEME_COUNT];
    DecorKind decor[MAX_DECOR_KINDS];
    int decor_count;
} Themes;

// NULL after errors; release the result with free().
Themes *themes_load(const Canvas *canvas, SearchPath search, Diagnostics *diagnostics);

const DecorKind *themes_find_decor(const Themes *themes, const char *name); // or NULL
