// Moves, quarter turns and mirror images of cells and things. Everything here is in tiles.
#pragma once

#include "level/format/blueprint.h"
#include "level/tiles.h"

typedef struct {
    int x, y;
} MapCell;

// One of the eight ways that a square can lie. The axes are swapped first, and then flipped. A
// zeroed value changes nothing.
typedef struct {
    bool swap, flip_x, flip_y;
} Orientation;

#define TURN_RIGHT ((Orientation){.swap = true, .flip_x = true})
#define TURN_LEFT ((Orientation){.swap = true, .flip_y = true})
#define TURN_HALF ((Orientation){.flip_x = true, .flip_y = true})
#define MIRROR_LEFT_RIGHT ((Orientation){.flip_x = true})
#define MIRROR_TOP_BOTTOM ((Orientation){.flip_y = true})

static inline bool orientation_is_upright(Orientation orientation) {
    return !orientation.swap && !orientation.flip_x && !orientation.flip_y;
}

Orientation orientation_then(Orientation first, Orientation second);

// An orientation about the map's corner, followed by a shift.
typedef struct {
    Orientation orientation;
    Vec2 shift;
} Transform;

Transform transform_shift(Vec2 shift);
Transform transform_about(Orientation orientation, Vec2 center);
Transform transform_then(Transform first, Transform second);

// Reorients the box as near to its own place as it can be with its corner on the same grid.
Transform transform_in_place(Orientation orientation, Aabb box);

Vec2 transform_point(Transform transform, Vec2 point);
Aabb transform_box(Transform transform, Aabb box);

// These need a shift of whole tiles.
MapCell transform_cell(Transform transform, MapCell cell);
TileRect transform_tiles(Transform transform, TileRect rect);

Aabb tiles_bounds(TileRect rect);

// Clamps the number to the property's range, and rounds off the error that sums of decimals gather.
void thing_set_rounded(const Schema *schema, Thing *thing, Property property, float number);

// As the file gives it: a wall's corner, a path's first point, and the centre of anything else.
Vec2 thing_position(const Thing *thing);
Vec2 thing_center(const Schema *schema, const Thing *thing);

// A thing with a width and height takes up its rect, a path the rect around its points, and any
// other only its centre.
Aabb thing_bounds(const Schema *schema, const Thing *thing);

// The tiles that cover the things. `chosen` says which of them count, or is NULL for all.
TileRect things_tiles(const Schema *schema, const ThingList *things, const bool *chosen);

// Changes its facing, width and height, but not its place.
void thing_orient(const Schema *schema, Thing *thing, Orientation orientation);

// Changes its place too. Any new text is kept in `strings`.
void thing_transform(const Schema *schema, Thing *thing, Transform transform, StringPool *strings);

// Reorients a thing of the legend within its tile. False when no map character can say the result.
bool symbol_orient(const Schema *schema, Thing *thing, Orientation orientation);
