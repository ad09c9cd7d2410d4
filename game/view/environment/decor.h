// Reads the kinds of scenery from themes/decor.def. A pack's add to the shipped ones, or replace
// them.
#pragma once

#include "base/math/units.h"
#include "view/canvas.h"

enum { MAX_DECOR_KINDS = 320 }; // with the shipped ones, so it must rise when more are shipped

typedef struct {
    char name[NAME_SIZE];
    SpriteId sprite;
    SpriteId rotor, glow; // spins under it, and pulses over it; NO_SPRITE for none
    bool repeats;         // fills a larger area with copies instead of stretching
    bool turns;           // as a prop it lies at any angle
    Vec2 landmark;        // its usual size in tiles; zero unless it is a landmark
    Color light;          // the light that it casts on the floor; zero for none
} DecorKind;

typedef struct {
    DecorKind kinds[MAX_DECOR_KINDS];
    int count;
} Decor;

static inline bool decor_is_landmark(const DecorKind *kind) {
    return kind && kind->landmark.x > 0;
}

// NULL after errors; release the result with free().
Decor *decor_load(const Canvas *canvas, SearchPath search, Diagnostics *diagnostics);

const DecorKind *decor_find(const Decor *decor, const char *name); // or NULL
