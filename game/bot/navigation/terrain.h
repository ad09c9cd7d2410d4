// The bot's chart of a level: where the ship fits, and how it gets from there to next door.
//
// A lattice of cells, two to a tile, covers the map. Each has a spot for the ship, moved off the
// lattice where a wall is in the way, so that a gap of just the ship's width is found wherever it
// lies. Cells are surveyed when first asked for. What can be shot, pushed or unlocked is no wall
// here: it only costs a toll.
#pragma once

#include "sim/world.h"

#define CELL_SIZE (TILE / 2)

enum { NO_CELL = -1, HEADING_COUNT = 8 }; // even headings are along an axis

typedef struct {
    Vec2 spot;
    uint16_t toll; // the detour, in world units, that is worth taking to stay out
    uint8_t links; // a bit for each heading that leads to a neighbour
    bool surveyed : 1, linked : 1, fits : 1, roomy : 1;
} NavCell;

typedef struct {
    int columns, rows;
    int steps[HEADING_COUNT]; // from a cell's index to its neighbours'
    NavCell *cells;
    LIST(Wall) fixed;
    Walls *walls;
    bool *absent;        // by wall: a ship can pass, if only by unlocking it
    bool *gone;          // by wall: a shot can pass
    bool *fleeting;      // by name: see fixtures_find_fleeting
    int *obstacle_slots; // by wall; -1 for the level's own
    LIST(int) tolled;
    int revision; // rises whenever a way opens or shuts
} Terrain;

// The cells from `left` to `right` and `top` to `bottom`, all included.
typedef struct {
    int left, top, right, bottom;
} NavRange;

Terrain terrain_create(const World *world);
void terrain_free(Terrain *terrain);

// Takes note of doors and gates, as they are for this ship.
void terrain_update(Terrain *terrain, const World *world, const Shape *ship);

// What blocks these layers (see Blocks) and cannot be got out of the way.
WallFilter terrain_walls(const Terrain *terrain, uint32_t layers);

int terrain_cell_at(const Terrain *terrain, Vec2 position);
Vec2 terrain_node(const Terrain *terrain, int cell);
NavRange terrain_range(const Terrain *terrain, Aabb area);
const NavCell *terrain_survey(Terrain *terrain, int index);
unsigned terrain_links(Terrain *terrain, int index);

// The corners on the way between linked neighbours: none, or two where it squeezes through a gap.
int terrain_corners(Terrain *terrain, int from, int to, Vec2 corners[2]);

// True when a square body of this half size can go straight there.
bool terrain_is_clear(const Terrain *terrain, float half, Vec2 from, Vec2 to);

void terrain_clear_tolls(Terrain *terrain);

// Charges the cells where the ship would be within `margin` of the shape.
void terrain_add_toll(Terrain *terrain, const Shape *shape, float margin, int toll);

static inline Shape ship_at(Vec2 center) {
    return shape_rect(center, vec2(SHIP_HALF, SHIP_HALF));
}
