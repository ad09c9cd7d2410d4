// The level's decor, lights and exits that are near the view, gathered once a frame.
#pragma once

#include "base/math/angle.h"
#include "view/environment/decor.h"
#include "view/frame.h"

#define PROP_CELL (4 * TILE) // holds one prop at most
#define PROP_LIGHT_RADIUS (3 * TILE)
#define LIGHT_SPREAD 1.4f // how far a light reaches, in its own radii

typedef struct {
    const LevelObject *object;
    const DecorKind *kind; // NULL for painted words, and for all that is not decor
    Shape shape;           // that it covers
    bool on_wall;
} SceneryItem;

// A zeroed list is ready to use; free `items` when done.
typedef LIST(SceneryItem) SceneryList;

void scenery_gather(SceneryList *scenery, const Frame *frame, const Decor *decor, Aabb view);

static inline bool decor_is_upright(const LevelObject *object) {
    return fabsf(angle_vector(object->facing).y) > 0.99f;
}
