// Turns a theme's definition into colours, sprites and scenery that can be drawn.
#pragma once

#include "content/defs.h"
#include "view/environment/decor.h"
#include "view/environment/depths.h"

enum { FLOOR_VARIANTS = 6, MASS_VARIANTS = 4 };

enum { TILES_PER_SHEET = 4 };

#define SHEET (TILES_PER_SHEET * TILE) // the side of a floor, cap or mass sprite

typedef struct {
    SpriteId floors[FLOOR_VARIANTS]; // the first two are the common ones
    SpriteId masses[MASS_VARIANTS];  // the inside of thick walls
    SpriteId cap, face;              // a wall's top and its front
    Depths depths;
    bool open; // the depths show behind the walls, through the masses

    Color shade, wall_shade, floor, wall, rim, lamp, pool, paint; // see ThemeColor

    const DecorKind *props[MAX_PROPS];
    int prop_count;
    float prop_density; // 0 to 1
    AmbientType ambient;
    Color ambient_color;
} Theme;

// A sprite that the theme lacks comes from the one that it is like, dyed in its own floor or wall
// colour. A prop that `decor` lacks is left out. It is cheap enough to call for every frame.
Theme theme_make(const ThemeDef *def, const Canvas *canvas, const Decor *decor);

Depths theme_depths(const ThemeDef *def, const Canvas *canvas);

// The theme's own picture of one of the sprites in obstacles/, or else `usual`.
SpriteId theme_obstacle_sprite(const ThemeDef *def, const Canvas *canvas, SpriteId usual);

// Adds an error for each of the sprites of a whole theme that is missing under this name.
void theme_require_sprites(const Canvas *canvas, const char *name, Diagnostics *diagnostics);
