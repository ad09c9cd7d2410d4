// The settings that change how a world is drawn.
#pragma once

#include <stdbool.h>

#include "base/math/units.h"

typedef enum { EFFECTS_LOW, EFFECTS_MEDIUM, EFFECTS_HIGH, EFFECTS_LEVEL_COUNT } EffectsLevel;

typedef enum {
    PALETTE_STANDARD,
    PALETTE_DEUTERANOPIA,
    PALETTE_PROTANOPIA,
    PALETTE_TRITANOPIA,
    PALETTE_COUNT
} PaletteId;

typedef struct {
    EffectsLevel effects;
    float shake, flashes, hit_stop; // 0 to 1
    PaletteId palette;
    bool high_contrast;
    float hud_size; // 0.75 to 1.5
    bool shove_preview;
    int paints[MAX_PLAYERS]; // of PAINTS; the save holds the choice, and not the settings file
} Look;

#define LOOK_DEFAULT ((Look){EFFECTS_HIGH, 1, 1, 1, PALETTE_STANDARD, false, 1, true, {0}})
