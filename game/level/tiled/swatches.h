// A swatch is one tile of the tileset that an export embeds. There is the floor, and a tile for
// every kind but the path, or one for each of its colours or weapons. Their pictures need the
// renderer, so the caller paints them.
#pragma once

#include "level/format/thing.h"

typedef struct {
    Thing thing;       // its kind is NULL for floor; at most one property is given
    int width, height; // in pixels, which are world units; a kind that has a size fills them
    int number;        // the tile's id: see tile_numbers.h
    Text png;          // empty until painted
} Swatch;

typedef LIST(Swatch) Swatches;

enum { SWATCH_FLOOR, SWATCH_WALL };
enum { SWATCH_MAX_SIDE = 1024 };

Swatches swatches_create(const Schema *schema);
void swatches_free(Swatches *swatches);

// Adds a tile for a piece of scenery, which only the renderer knows. `name` has to outlive it.
void swatches_add_decor(Swatches *swatches, const Schema *schema, const char *name, Vec2 size);

// The index of the tile that looks most like the thing.
int swatches_find(const Swatches *swatches, const Schema *schema, const Thing *thing);

// True for a property that holds the name of other things, which Tiled can hold as a reference.
static inline bool tiled_is_link(const LevelField *field) {
    return field->type == FIELD_NAME && field->refers != NAMES_NONE && field->refers != NAMES_WAVES;
}

// True for a rectangle that things collide with, which can take only quarter turns.
static inline bool tiled_stays_upright(const Kind *kind) {
    return kind_takes(kind, PROPERTY_W) && kind->class != OBJECT_DECOR;
}
